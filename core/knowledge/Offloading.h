#pragma once

#include <QString>

namespace buildscope {

/// The way to a GPU that a compiler's option turns on: "OpenACC" for -acc, "CUDA Fortran" for -Mcuda. Empty for any
/// other option.
QString offloadingOf(QStringView option);

} // namespace buildscope
