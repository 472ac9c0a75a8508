#pragma once

#include "core/readers/log/CMakeCommand.h"

namespace buildscope {

/// A stretch of a log between two signs of a new start. Most are a whole run, but a sub-build cuts its outer run into
/// several, and scripts print status lines during the build.
struct RunPart {
    Run run;
    std::optional<CMakeCommand> lateCommand; ///< One that was shown after its output.
    bool showsConfigure = false; ///< It has lines that only a configure prints to standard output.
    bool isConfigureStep = false; ///< A build announced it: "Performing configure step for 'x'".
    bool runsExternalSteps = false; ///< Its build has steps of an external project.
    bool followsClosely = false; ///< No prose and no build output stands between it and the part before.
};

/// Puts together the parts of each run of one log.
QList<RunPart> joinParts(const QList<RunPart> &parts);

/// Adds how far a later stretch of output got, and its asides.
void addBuildOutput(Run &run, const Run &more);

/// Adds the facts of a sub-build, of the build's output or of standard error to a run. Its failure becomes the run's.
void absorb(Run &run, const Run &more);

/// Whether an error comes from a project's CMakeLists.txt, as opposed to a script that the build ran.
bool hasConfigureError(const Run &run);

/// Adds a step if it is among the slowest.
void rankStep(QList<TimedStep> &slowest, const TimedStep &step);

} // namespace buildscope
