#pragma once

#include "core/analysis/Snapshot.h"
#include "core/model/Subject.h"

namespace buildscope {

/// What a name typed by a user stands for, trying the preferred kind first: a node, a variable, a package, a tool's id,
/// a finding's key, title or rule, a file that was read, with ":line" if wanted, or the end of the path of a compiled
/// file, a binary or a step's file. Of kind None if there is no such thing.
Subject subjectNamed(const Snapshot &snapshot, const QString &name, Subject::Kind preferred);

/// Whether a path of the build means the same file on this machine, since the build was opened where it was made.
bool isLocalPath(const Snapshot &snapshot, const QString &path);

Subject subjectOf(const Finding &finding);
/// The finding that the subject is. Null if there is none.
const Finding *findingFor(const Snapshot &snapshot, const Subject &subject);

} // namespace buildscope
