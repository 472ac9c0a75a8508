#pragma once

#include "core/model/Build.h"
#include "core/model/Subject.h"

namespace buildscope {

/// A target that helps to understand the build, and why.
struct StartingPoint {
    QString target;
    QString reason;
};

/// A subproject, an external project, or a folder of the project's own targets.
struct BuildPart {
    QString name;
    QString remark; ///< "bundled, 3 targets".
    Subject subject; ///< Its most used target, or else the line that names it.
    qsizetype size = 0; ///< In targets.
};

/// At most six targets, each for another reason. Tests and bundled libraries are taken only if there is nothing else.
QList<StartingPoint> startingPointsOf(const Build &build);

/// The folders that the top project's own targets are in, largest first.
QList<BuildPart> foldersOf(const Build &build);

/// Subprojects, bundled libraries and external projects, largest first.
QList<BuildPart> subprojectsOf(const Build &build);

} // namespace buildscope
