#pragma once

#include "core/model/Run.h"
#include "core/model/Subject.h"

namespace buildscope {

/// A row of a log's outline: a run, a section of it, or one thing that it printed.
struct OutlineEntry {
    enum class Mark : std::uint8_t { None, Good, Absent, Warning, Error };

    QString title;
    QString note; ///< A result, a version, a count or a time.
    Mark mark = Mark::None;
    Origin origin; ///< Invalid for a section.
    int lastLine = 0; ///< For an entry of several lines.
    QString text; ///< In full, without prefixes.
    QList<StackFrame> stack;
    Subject subject; ///< The package that it speaks of.
    QList<OutlineEntry> children; ///< A section's entries, or all occurrences of a message that repeats.
};

/// The row of a run, without its sections, which are worked out only for the runs that someone opens.
OutlineEntry runEntry(const QList<Run> &runs, qsizetype index);
bool hasSections(const Run &run);
QList<OutlineEntry> sectionsOf(const Run &run);

/// The index of the run that printed a line, or -1.
qsizetype runAt(const QList<Run> &runs, Origin origin);

/// Errors, failed steps, cache resets and warnings. A message that repeats in a run counts once.
struct LogProblems {
    QList<Origin> places; ///< In the order of files and lines.
    qsizetype errors = 0; ///< The rest are warnings.
};

LogProblems problemsOf(const QList<Run> &runs);

} // namespace buildscope
