#pragma once

#include "core/readers/FileApiReader.h"

namespace buildscope {

/// A target of the codemodel with its own file, if that could be read.
struct RepliedTarget {
    CodemodelEntry entry;
    std::optional<ReplyTarget> detail;
};

/// From CMake 4.2. Of the imported targets only those in use are nodes; each links the file that it stands for.
TargetGraph directReplyGraph(const QList<RepliedTarget> &targets);

/// Up to CMake 4.1, when a reply held no more than the generator's own files do.
TargetGraph closureReplyGraph(const QList<RepliedTarget> &targets, const QString &buildFolder);

} // namespace buildscope
