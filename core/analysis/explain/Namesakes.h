#pragma once

#include "core/model/Build.h"

#include <optional>

namespace buildscope {

/// Everything in a build that goes by one name, in any letter case.
struct Namesakes {
    /// Also one that the configure never looked for, since its option is off.
    std::optional<Package> package;
    const Tool *tool = nullptr;
    QList<NodeId> nodes;
    QList<const Variable *> variables;

    bool isEmpty() const { return !package && !tool && nodes.isEmpty() && variables.isEmpty(); }
};

Namesakes namesakesOf(const Build &build, const QString &name);

} // namespace buildscope
