#pragma once

#include "core/model/binaries/BuildBinaries.h"

namespace buildscope {

/// Judges each missing library. A program must find all that it needs. A library or a module is loaded into some other
/// program, whose run path and libraries may make up for what it lacks alone.
void addLibraryAbsences(BuildBinaries &binaries);

} // namespace buildscope
