#pragma once

#include "core/model/Build.h"

namespace buildscope {

/// A target that helps to understand the build, and why.
struct StartingPoint {
    QString target;
    QString reason;
};

/// At most six of the project's libraries. Programs, tests, examples and bundled libraries are taken only if there is
/// nothing else. None where neither links nor source files are known.
QList<StartingPoint> startingPointsOf(const Build &build);

} // namespace buildscope
