#pragma once

#include "core/analysis/binaries/LoadTree.h"
#include "ui/common/Html.h"

namespace buildscope {

/// The side panel for a binary that was asked for.
Html binaryDetails(const Snapshot &snapshot, const Artifact &artifact);

/// The side panel for one of its libraries: who needs it, where it was looked for, and which copy won.
Html libraryDetails(const Snapshot &snapshot, const Artifact &artifact, const LoadTree::Row &library);

} // namespace buildscope
