#pragma once

#include "core/model/Build.h"
#include "core/model/Subject.h"

#include <QSet>

namespace buildscope {

/// A subproject, an external project, or a folder of the project's own targets.
struct BuildPart {
    QString name;
    QString remark; ///< "bundled, 3 targets".
    Subject subject; ///< Its most used target, or else the line that names it.
    qsizetype size = 0; ///< In targets.
};

/// The subprojects that lie in such a folder.
QSet<QString> bundledProjects(const Build &build);

/// The top project's targets are under the empty name. A cache places no target, so there the name has to tell:
/// "zip" and "libzip_static" are taken for the subproject Zip's.
QHash<QString, QList<NodeId>> targetsByProject(const Build &build);

/// The folders that the top project's own targets are in, largest first.
QList<BuildPart> foldersOf(const Build &build);

/// Subprojects, bundled libraries and external projects, largest first.
QList<BuildPart> subprojectsOf(const Build &build);

} // namespace buildscope
