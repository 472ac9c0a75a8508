#pragma once

#include "core/analysis/Snapshot.h"
#include "core/analysis/requirements/Requirement.h"

namespace buildscope {

struct CheckedRequirements {
    /// The snapshot's, and after its errors one of the rule `requirement-unmet` for each condition that fails or that
    /// the input cannot settle.
    QList<Finding> findings;
    QStringList met; ///< The other conditions, as they were given.
};

CheckedRequirements checkRequirements(const Snapshot &snapshot, const QList<Requirement> &conditions);

} // namespace buildscope
