#pragma once

#include "core/model/BuildStructure.h"
#include "core/model/DiskFacts.h"
#include "core/model/Package.h"
#include "core/model/Probe.h"
#include "core/model/Run.h"
#include "core/model/TargetGraph.h"

#include <memory>

namespace buildscope {

class Signatures;
struct BuildBinaries;
struct BuildFlags;
struct BuildTime;
struct PackageLookups;

/// All that the inputs say about one build. An empty string is an unknown value.
struct Build {
    QString name;
    QString version;
    QString cmakeVersion;
    QString generator;
    QString buildType;
    QString sourceFolder;
    QString buildFolder;
    QString openedFolder; ///< The folder that was opened, or the copy of a build that a pack was made from.
    Outcome outcome = Outcome::Unknown; ///< That of the last run.

    bool hasCache = false; ///< Without one, a variable that is not listed is unknown rather than absent.
    Variables variables; ///< The cache's entries. A log's -D options are in its runs.
    TargetGraph graph;
    BuildStructure structure;
    QList<Probe> probes;
    QList<Run> runs;
    QList<Tool> toolchain;
    QList<Package> packages;
    std::shared_ptr<const PackageLookups> lookups; ///< Where CMake looked for each package. Null if it does not say.
    DiskFacts disk;
    std::shared_ptr<const Signatures> signatures; ///< With the user's files. Null for the built-in ones alone.

    /// Each is null unless the load was asked for that part.
    std::shared_ptr<const BuildFlags> flags;
    std::shared_ptr<const BuildBinaries> binaries;
    std::shared_ptr<const BuildTime> time;

    const Tool *tool(QStringView id) const;
    const Package *package(QStringView packageName) const;
    const Run *lastRun() const { return runs.isEmpty() ? nullptr : &runs.last(); }
    /// The cache's entry or else the last run's -D option.
    const Variable *setting(const QString &variableName) const;
};

} // namespace buildscope
