#pragma once

#include "core/readers/log/OutputLine.h"

#include <QSet>

#include <array>

namespace buildscope {

/// Picks the failed steps out of the output of Ninja, Make and MSBuild. A line that shows no failure costs one pass
/// and no copy.
class BuildSteps
{
public:
    /// Returns whether the line is a tool's error, or the build tool's notice of one.
    bool take(const OutputLine &line);
    /// CMake has reported an error, so the build tool's next complaint adds nothing.
    void explainNextFailure();
    /// The last few lines of the step that is running.
    QList<LocatedText> recentLines() const;
    void forgetRecentLines() { m_recentCount = 0; }
    /// The steps so far. Later lines start afresh.
    QList<FailedStep> finish();

private:
    void forgetRepeatedStep(const OutputLine &progress);
    void takeNinjaFailure(const OutputLine &line);
    bool isFollower(QStringView notice) const;
    void takeMakeFailure(const OutputLine &line);
    bool takeToolOutput(const OutputLine &line);
    void addError(const OutputLine &line);
    void closeStep();

    QList<FailedStep> m_steps;
    FailedStep m_step;
    std::optional<LocatedText> m_ninjaNotice; ///< Set while the lines are the output of a step that failed.
    OutputLine m_progress; ///< The latest line with a counter.
    OutputLine m_failedAt; ///< The one that announced the first step that failed.
    OutputLine m_stoppedAt; ///< The same, once Ninja has stopped with no other failure.
    bool m_expectsCommand = false;
    bool m_isExplained = false;
    std::array<OutputLine, 6> m_recent; ///< All there is to show when no line looks like an error.
    size_t m_recentCount = 0;
    QSet<QString> m_reported;
};

} // namespace buildscope
