#pragma once

#include "core/model/Build.h"
#include "core/model/CMakeValue.h"
#include "core/model/Subject.h"

namespace buildscope {

/// One of the project's switches.
struct Feature {
    QString name;
    QString help;
    bool isOn = false;
    bool isLost = false; ///< It is on, but the package that it asks for is missing.
    Subject subject; ///< Its variable, or its line in a log's summary.
};

/// The cache's options or else what a log shows of them. Those that say most about the build come first.
QList<Feature> featuresOf(const Build &build);

} // namespace buildscope
