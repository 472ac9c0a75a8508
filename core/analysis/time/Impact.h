#pragma once

#include "core/analysis/time/CriticalPath.h"
#include "core/input/Progress.h"

#include <span>

namespace buildscope {

/// What the build tool does after some files have changed. It is an upper bound: a command that leaves its output as it
/// was can end the chain early.
struct Rebuild {
    QList<StepId> steps; ///< In the order of the generated files.
    QList<StepId> optionalSteps; ///< These compile or link too, but only when their target is asked for by name.
    StepId configureStep = -1; ///< The step that runs CMake again, if a file that it read has changed.
    int untimedSteps = 0;
    Milliseconds work = 0; ///< The sum of the steps' latest times.

    bool reconfigures() const { return configureStep >= 0; }
    bool isTimed() const { return untimedSteps < steps.size() || (steps.isEmpty() && !reconfigures()); }
};

struct FileCost {
    PathId file = -1;
    Rebuild rebuild;
};

/// Answers what a change rebuilds. It needs a BuildTime with headers, and keeps a reference to it.
class ImpactIndex
{
public:
    explicit ImpactIndex(const BuildTime &time);

    const BuildTime &time() const { return m_time; }
    const StepOrder &order() const { return m_order; }

    /// Whether any step reads or writes the file.
    bool knows(PathId file) const;
    Rebuild rebuildAfter(const QList<PathId> &changed) const;
    /// How long a rebuild takes on as many jobs as the main run had.
    Milliseconds wallTime(const Rebuild &rebuild) const;
    int jobs() const { return m_jobs; }

    /// How many of the default compile steps have no record of their headers, as when they were never built.
    int stepsWithoutHeaders() const;

    /// The files that cost most to change, the costliest first. Without a text these are the project's headers. With
    /// one, they are any files of code that have it in their path.
    QList<FileCost> costliestFiles(qsizetype most, const QString &text = {}, const Progress &progress = {}) const;

private:
    std::span<const StepId> readers(PathId file) const;
    QList<PathId> codeFilesNamed(const QString &text) const;

    const BuildTime &m_time;
    StepOrder m_order;
    QList<bool> m_isDefault;
    /// The steps that read each file stand together in one list, since there can be tens of millions.
    QList<StepId> m_readers;
    QList<qsizetype> m_firstReader; ///< By PathId, with one more at the end.
    int m_jobs = 1;
};

} // namespace buildscope
