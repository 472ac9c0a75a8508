#pragma once

#include "core/diagnose/Diagnosis.h"

#include <span>

namespace buildscope {

/// One kind of finding. A rule has either function or both.
struct Rule {
    QStringView id;
    const char *description; ///< One line, to be passed through tr().
    /// Says what is behind one error or failed step. The first rule in the table that can do so wins.
    rules::Explanation (*explain)(const rules::Complaint &, const rules::Scene &) = nullptr;
    /// Finds what stopped nothing, or what only the cache and the disk show.
    rules::Diagnoses (*inspect)(const rules::Scene &) = nullptr;
};

std::span<const Rule> allRules();
/// Null if there is no such rule.
const Rule *findRule(QStringView id);

} // namespace buildscope
