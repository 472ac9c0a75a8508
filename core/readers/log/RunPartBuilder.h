#pragma once

#include "core/readers/log/OutputLine.h"
#include "core/readers/log/RunPart.h"

namespace buildscope {

/// Makes one part from the lines that are known to be its own: its facts, its times, and how it ends.
class RunPartBuilder
{
public:
    explicit RunPartBuilder(RunPart start);

    RunPart &part() { return m_part; }
    const RunPart &part() const { return m_part; }
    bool hasEnded() const { return m_part.run.ending.isValid(); }
    bool hasError() const { return m_lastError > 0; }
    /// The last line that CMake is known to have printed.
    int lastOutput() const { return m_lastOutput; }

    /// A status line, a heading, or one of CMake's closing lines.
    void takeLandmark(const OutputLine &line);
    /// Returns whether the line is part of the notice of a cache reset.
    bool takeResetLine(const OutputLine &line);
    void takePlain(const OutputLine &line);
    void takeMessage(const Diagnostic &message, int lastLine);
    /// It is taken for the error if the configure fails and shows no other.
    void takeHeadlessMessage(const Diagnostic &message) { m_headless = message; }

    RunPart finish(QList<Diagnostic> failedSteps, int lastLine);

private:
    bool takeClosingStatus(const LocatedText &status);
    void end(Outcome outcome, Origin origin);
    void takeTime(const OutputLine &line);
    void keepPlainLines(qsizetype count);

    RunPart m_part;
    QList<LocatedText> m_plainLines; ///< Held back, since they are prose unless more of CMake's output follows.
    std::optional<Diagnostic> m_headless;
    int m_lastOutput = 0;
    int m_lastError = 0;
    double m_statedSeconds = 0;
    double m_measuredSeconds = 0;
    std::optional<double> m_lastTime;
    LocatedText m_lastTimed;
};

/// A status line without its "-- ".
QStringView statusText(const OutputLine &line);

} // namespace buildscope
