#pragma once

#include "core/input/MemoryFiles.h"

namespace buildscope {

QByteArray zipOf(const MemoryFiles &files);

} // namespace buildscope
