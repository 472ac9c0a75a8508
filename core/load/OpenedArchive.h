#pragma once

#include "core/input/Archive.h"
#include "core/load/OpenedInput.h"

namespace buildscope {

/// The builds in an unpacked archive, or in a pack: at least one. Throws InputError.
QList<OpenedInput> openArchive(const QString &path, const Unpacked &archive);

} // namespace buildscope
