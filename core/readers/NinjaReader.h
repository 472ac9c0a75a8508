#pragma once

#include "core/input/Progress.h"
#include "core/readers/GeneratedBuild.h"
#include "core/readers/Parsed.h"

namespace buildscope {

struct NinjaFile {
    GeneratedBuild build;
    QStringList includes;
};

/// Reads a Ninja file that CMake generated, and any that it includes, going by the comments that name each target and
/// its type. A multi-config file may link other configurations too; only the given one is read.
Parsed<NinjaFile> readNinja(const QList<SourceText> &parts, const QString &configuration, const Progress &progress);

} // namespace buildscope
