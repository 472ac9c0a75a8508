#pragma once

#include "core/model/time/Profiles.h"
#include "core/model/time/Step.h"

#include <QStringList>

#include <optional>

namespace buildscope {

/// One call of the build tool, as far as its records survive.
struct BuildRun {
    std::optional<Milliseconds> began; ///< Since 1970.
    QList<int> records; ///< Indices into BuildTime::records, by start.
};

/// The steps of a build, the files that connect them, and how long they took.
struct BuildTime {
    QString sourceFolder;
    QString buildFolder;
    QStringList paths; ///< By PathId, as the generated files spell them: absolute, or relative to the build folder.
    QList<Step> steps;
    QList<StepRecord> records;
    QList<BuildRun> runs; ///< Oldest first.
    int unmatchedRecords = 0; ///< Those of removed targets and other configurations, which are left out.

    bool hasInputs = false; ///< The steps come from generated files, so it is known what each waits for.
    QList<PathId> defaults; ///< What the build tool makes when it is given no target. Empty means everything.

    ConfigureProfile configure;
    CompilerProfile compiler;

    /// The last time that a step ran. Null if none is recorded.
    const StepRecord *latest(StepId step) const;
    /// 0 for a step without a record.
    Milliseconds duration(StepId step) const;

    /// In normal form, and absolute if the build folder is known.
    QString fullPath(PathId path) const;
    /// Relative to the build folder or else to the source folder, if it lies in one.
    QString shortPath(const QString &full) const;
    QString shortPath(PathId path) const { return shortPath(fullPath(path)); }
};

} // namespace buildscope
