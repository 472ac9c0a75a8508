#pragma once

#include "core/assemble/targets/TreeRecord.h"
#include "core/input/Sources.h"
#include "core/readers/ide/IdeTarget.h"

namespace buildscope {

/// The targets of a Visual Studio or Xcode build in one configuration, gathered from its project files.
struct IdeBuild {
    GraphSource source = GraphSource::None;
    Origin origin;
    GeneratedFacts facts;
    QList<IdeTarget> targets;
    QList<ReadIssue> issues;
};

// Each reads the project of a build folder, or the file that was given; the source is None if there is neither. An
// empty configuration means the first. The list of target directories names targets that the top project leaves out.

IdeBuild visualStudioBuild(Sources &sources, const QString &project, const QString &configuration,
                           const TargetGraph &directories);
IdeBuild xcodeBuild(Sources &sources, const QString &project, const QString &configuration,
                    const TargetGraph &directories);

/// Of the solutions or projects at these paths, the one named after the project. A renamed project leaves its old one
/// behind, so otherwise the newest.
QString currentProjectPath(const QStringList &paths, const QString &project, const FileSet &files);

} // namespace buildscope
