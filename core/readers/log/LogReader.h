#pragma once

#include "core/input/Progress.h"
#include "core/input/SourceText.h"
#include "core/readers/log/RunPart.h"

namespace buildscope {

/// The runs in the console output of CMake and of the build that follows it, in the order of their starts. Lines
/// that hold one of the phrases become their asides.
QList<RunPart> readLog(const SourceText &text, const QStringList &asidePhrases = {}, const Progress &progress = {});

} // namespace buildscope
