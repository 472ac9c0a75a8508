#pragma once

#include "core/analysis/Snapshot.h"
#include "core/analysis/summary/BuildParts.h"
#include "core/analysis/summary/Features.h"
#include "core/analysis/summary/StartingPoints.h"

namespace buildscope {

/// A short fact under the title, with the glossary's term for it.
struct SummaryFact {
    QString text;
    QString term;
    Subject subject; ///< Without a name where it stands for all things of its kind.
};

/// What a newcomer should know first. The Overview, `show` and the report all present this.
struct BuildSummary {
    QString title; ///< "Torch 1.9.0".
    QString sentence; ///< "A CPU-only Release build with Open MPI."
    QList<SummaryFact> facts; ///< Generator, CMake's version, sizes.
    QString harmless; ///< What looks alarming and is not: "35 NOTFOUND entries need no action". May be empty.
    /// Those of which something is known, but for the unused. C is left out where it is the same as C++.
    QList<Tool> tools;
    QList<Tool> unusedTools; ///< Found, but no target links them or is compiled with them.
    QList<Feature> features;
    QList<BuildPart> folders;
    QList<BuildPart> subprojects;
    QList<StartingPoint> startingPoints;

    QStringList factTexts() const;
    /// "Found, but nothing uses it: OpenMP 4.5". Empty if there is no such tool.
    QString unusedText() const;
};

BuildSummary summaryOf(const Snapshot &snapshot);

/// The GPUs that a tool compiles for: "sm_80 and sm_86", "gfx90a". Empty if there are none.
QString gpusOf(const Tool &tool, qsizetype most = 4);

/// A tool in one line of plain text: "12.4 for sm_80", "GCC 11 (inferred)".
QString toolGlance(const Tool &tool);

} // namespace buildscope
