#pragma once

#include "core/analysis/Snapshot.h"
#include "core/model/Subject.h"

namespace buildscope {

/// What a name typed by a user stands for, trying the preferred kind first: a node, a variable, a package, a tool's id,
/// a rule's id, or a file that was read, with ":line" if wanted. Of kind None if there is no such thing.
Subject subjectNamed(const Snapshot &snapshot, const QString &name, Subject::Kind preferred);

/// The finding that a subject of kind Finding names. Null if there is none.
const Finding *findingTitled(const Snapshot &snapshot, const QString &title);

} // namespace buildscope
