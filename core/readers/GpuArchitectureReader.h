#pragma once

#include <QStringList>

namespace buildscope {

// Each returns plain names, once each and in their order: "61", "90a", "gfx90a".

/// From compiler flags or any line that quotes them: `arch=compute_61,code=sm_61`, `--offload-arch=gfx90a:xnack+`.
QStringList gpuArchitecturesInFlags(QStringView flags);

/// From a list in CMake's or a project's form: `80-real;90a`, `8.6+PTX`, `2.0 2.1(2.0)`. The words native, all and
/// all-major are kept; names of GPU generations are not.
QStringList cudaArchitecturesInList(QStringView list);

/// Every gfx name in a text. Features are dropped, and so are families such as gfx94X.
QStringList amdTargetsIn(QStringView text);

} // namespace buildscope
