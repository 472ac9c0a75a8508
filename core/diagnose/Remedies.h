#pragma once

#include "core/diagnose/Diagnosis.h"

namespace buildscope::rules {

/// Adds the apt and conda-forge commands for a package, where they are known.
Diagnosis &adviseInstalling(Diagnosis &diagnosis, const QString &name);

/// Adds how to get a missing package into the build: install it, or point CMake at the copy that is there. `pointer` is
/// the variable that the search itself names, if any.
Diagnosis &adviseProviding(Diagnosis &diagnosis, const QString &name, const QString &pointer = {});

/// The nvcc of the toolkit that was found, or else its usual place.
QString likelyNvcc(const Scene &scene);

} // namespace buildscope::rules
