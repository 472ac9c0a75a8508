#pragma once

#include "core/model/Finding.h"

#include <optional>
#include <span>

namespace buildscope {

struct Complaint;
class Scene;

/// One kind of finding. A rule has either function or both, and leaves Finding::rule and Finding::run to its caller.
struct Rule {
    QStringView id;
    const char *description; ///< One line, to be passed through tr().
    /// Says what is behind one error, warning or failed step. The first rule in the table that can do so wins.
    std::optional<Finding> (*explain)(const Complaint &, const Scene &) = nullptr;
    /// Finds what nothing complained about.
    QList<Finding> (*inspect)(const Scene &) = nullptr;
};

std::span<const Rule> allRules();
/// Null if there is no such rule.
const Rule *findRule(QStringView id);

} // namespace buildscope
