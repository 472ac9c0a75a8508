#pragma once

#include "core/load/Snapshot.h"
#include "core/model/Subject.h"

namespace buildscope {

/// The line that tells most of a subject. Invalid if this build has no such subject, or no longer has its file.
Origin originOf(const Snapshot &snapshot, const Subject &subject);

} // namespace buildscope
