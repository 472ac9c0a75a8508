#pragma once

#include "core/model/flags/BuildFlags.h"

namespace buildscope {

/// nvcc optimises device code without being asked, so its files lack optimisation only with -G or an explicit -O0.
bool lacksOptimization(const FlagSet &set);

/// A group of files with its target. Both point into a BuildFlags.
struct TargetGroup {
    const TargetFlags *target = nullptr;
    const FlagGroup *group = nullptr;
};

/// Files whose optimisation is unknown, such as assembly, are in neither count.
struct OptimizationSurvey {
    qsizetype optimizedFiles = 0;
    qsizetype unoptimizedFiles = 0;
    QList<TargetGroup> unoptimized; ///< The largest first.

    /// Those with unoptimised files.
    QStringList targetNames() const;
};

OptimizationSurvey surveyOptimization(const BuildFlags &flags);

/// Whether the name is that of a configuration for debugging, such as Debug, in which no optimisation is expected.
bool isDebugConfiguration(const QString &name);

/// Whether some files lack optimisation in a configuration that is not for debugging.
bool isOptimizationMissing(const BuildFlags &flags);

} // namespace buildscope
