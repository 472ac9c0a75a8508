#pragma once

#include "core/analysis/Snapshot.h"
#include "core/model/Subject.h"

namespace buildscope {

/// What else in the build concerns a subject, each once and by kind: findings, tools, packages, variables, nodes, lines
/// of logs. A node's own links and users are left to the graph. One call is a pass over the build, so ask for the
/// selected row and not for every row.
QList<Subject> relatedTo(const Snapshot &snapshot, const Subject &subject);

/// What to call a subject: a finding's or a tool's title, a library file's base name, "configure.log:25".
QString labelOf(const Snapshot &snapshot, const Subject &subject);

} // namespace buildscope
