#pragma once

#include "core/model/Build.h"

namespace buildscope {

/// A target that helps to understand the build, and why.
struct StartingPoint {
    QString target;
    QString reason;
};

/// At most six targets, each for another reason. Tests and bundled libraries are taken only if there is nothing else.
QList<StartingPoint> startingPointsOf(const Build &build);

} // namespace buildscope
