#pragma once

#include "core/analysis/Snapshot.h"
#include "core/analysis/requirements/Requirement.h"

namespace buildscope {

/// The snapshot's findings, and after its errors one of the rule `requirement-unmet` for each condition that fails or
/// that the input cannot settle.
QList<Finding> findingsUnder(const Snapshot &snapshot, const QList<Requirement> &conditions);

} // namespace buildscope
