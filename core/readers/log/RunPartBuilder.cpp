#include "core/readers/log/RunPartBuilder.h"

#include "core/model/Pattern.h"
#include "core/readers/log/ConfigureLines.h"
#include "core/readers/log/LinePrefix.h"

#include <algorithm>

namespace buildscope {
namespace {

constexpr qsizetype mostPlainLinesInRow = 1000;
constexpr int mostLinesBetweenResetLines = 2;
constexpr double shortestSlowStep = 0.15;
constexpr double day = 24 * 3600;

/// The "(7.3s)" of CMake 3.26 and later.
double statedSeconds(const QString &status)
{
    const double seconds = status.section(u'(', 1).section(u's', 0, 0).toDouble();
    return seconds > 0 && seconds < 365 * day ? seconds : 0;
}

/// People paste CMakeError.log under a configure, and its failures are only the answers of checks.
bool isOfTestProgram(const Diagnostic &step)
{
    return step.target.startsWith(u"cmTC_") || step.output.contains(u"cmTC_");
}

} // namespace

QStringView statusText(const OutputLine &line)
{
    return line.text.startsWith(u"--") ? line.text.sliced(2).trimmed() : line.text;
}

RunPartBuilder::RunPartBuilder(RunPart start)
    : m_part(std::move(start))
    , m_lastOutput(m_part.run.origin.line)
{
}

void RunPartBuilder::takeLandmark(const OutputLine &line)
{
    Run &run = m_part.run;
    keepPlainLines(m_plainLines.size());
    m_lastOutput = line.origin.line;
    if (!hasEnded())
        takeTime(line);
    if (line.landmark == Landmark::GenerateFailed) {
        end(Outcome::Failed, line.origin);
    } else if (line.landmark == Landmark::CacheReset) {
        run.reset = CacheReset{.origin = line.origin};
        end(run.outcome, line.origin);
    } else if (line.landmark == Landmark::Status) {
        const LocatedText status{statusText(line).left(OutputLine::longestKept).toString(), line.origin};
        if (!takeClosingStatus(status))
            addStatusLine(run, status);
        // cmake-gui says no more than this.
        if (line.text.startsWith(u"Generating done"))
            end(Outcome::Succeeded, line.origin);
        m_part.showsConfigure |= !run.compilers.isEmpty() || !run.checks.isEmpty();
    }
}

bool RunPartBuilder::takeClosingStatus(const LocatedText &status)
{
    if (status.text.startsWith(u"Configuring incomplete")) {
        end(Outcome::Failed, status.origin);
    } else if (status.text.startsWith(u"Build files have been written to")) {
        m_part.run.buildFolder = status.text.section(u':', 1).trimmed();
        end(Outcome::Succeeded, status.origin);
    } else if (isOneOf(status.text.section(u" ("_s, 0, 0), {u"Configuring done", u"Generating done"})) {
        m_statedSeconds += statedSeconds(status.text);
        if (status.text.startsWith(u'C'))
            m_part.run.configured = status.origin;
    } else {
        return false;
    }
    m_part.showsConfigure = true;
    return true;
}

void RunPartBuilder::end(Outcome outcome, Origin origin)
{
    m_part.run.outcome = outcome;
    m_part.run.ending = origin;
}

bool RunPartBuilder::takeResetLine(const OutputLine &line)
{
    std::optional<CacheReset> &reset = m_part.run.reset;
    if (!reset || line.origin.line - m_lastOutput > mostLinesBetweenResetLines)
        return false;
    const QString text = line.kept().text;
    const QString name = text.section(u'=', 0, 0);
    if (text.contains(u'=') && !name.contains(u' ')) {
        if (reset->changed.size() < 100 && std::ranges::count(reset->changed, name, &Variable::name) == 0)
            reset->changed.append({.name = name, .value = text.section(u'=', 1).trimmed(), .origin = line.origin});
    } else if (!startsWithAny(text, {u"Configure will be re-run", u"The following variables have changed"})) {
        return false;
    }
    m_lastOutput = line.origin.line;
    return true;
}

void RunPartBuilder::takePlain(const OutputLine &line)
{
    if (!hasEnded()) {
        if (m_plainLines.size() < mostPlainLinesInRow)
            m_plainLines.append(line.kept());
    } else if (line.text.startsWith(u"See also \"") && line.text.contains(u"/CMakeFiles/")) {
        m_part.run.buildFolder = line.kept().text.section(u'"', 1).section(u"/CMakeFiles/"_s, 0, -2);
        m_lastOutput = line.origin.line;
    }
}

void RunPartBuilder::takeMessage(const Diagnostic &message, int lastLine)
{
    addMessage(m_part.run, message);
    m_lastOutput = std::max(m_lastOutput, lastLine);
    if (message.isError)
        m_lastError = message.origin.line;
}

void RunPartBuilder::takeTime(const OutputLine &line)
{
    const std::optional<double> time = secondsIn(line.prefix);
    if (!time)
        return;
    double seconds = *time - m_lastTime.value_or(*time);
    if (seconds < -day / 2)
        seconds += day;
    m_measuredSeconds += std::max(seconds, 0.0);
    if (seconds > shortestSlowStep)
        rankStep(m_part.run.slowestSteps, {m_lastTimed.text, seconds, m_lastTimed.origin});
    m_lastTime = time;
    const QStringView text = line.landmark == Landmark::Status ? statusText(line) : line.text;
    m_lastTimed = {text.left(OutputLine::longestKept).toString(), line.origin};
}

void RunPartBuilder::keepPlainLines(qsizetype count)
{
    for (qsizetype index = 0; index < count; ++index)
        addPlainLine(m_part.run, m_plainLines.at(index));
    m_plainLines.clear();
}

RunPart RunPartBuilder::finish(QList<Diagnostic> failedSteps, int lastLine)
{
    qsizetype adjoining = 0;
    while (adjoining < m_plainLines.size() && m_plainLines.at(adjoining).origin.line == m_lastOutput + adjoining + 1)
        ++adjoining;
    Run &run = m_part.run;
    const bool isOnlyBuildOutput = run.lines.isEmpty() && m_lastOutput == run.origin.line && run.messages.isEmpty();
    keepPlainLines(isOnlyBuildOutput && failedSteps.isEmpty() ? 0 : adjoining);

    if (m_headless) {
        m_headless->isError = run.outcome == Outcome::Failed && !hasError();
        takeMessage(*m_headless, m_headless->lines.last().origin.line);
        std::rotate(run.messages.begin(), run.messages.end() - 1, run.messages.end());
    }
    run.lastLine = std::max(lastLine, m_lastOutput);
    if (const double seconds = std::max(m_statedSeconds, m_measuredSeconds); seconds > 0)
        run.seconds = seconds;

    if (run.outcome == Outcome::Succeeded)
        failedSteps.removeIf(isOfTestProgram);
    // What failed before "Configuring done" was another process, and the project made do without it. Before 3.15,
    // CMake says that the build files have been written even if generating them failed.
    const int forgivenUpTo =
        run.configured.line > 0 || run.outcome != Outcome::Succeeded ? run.configured.line : run.ending.line;
    const bool hasFailedStep = !failedSteps.isEmpty() && failedSteps.last().origin.line > forgivenUpTo;
    if (m_lastError > forgivenUpTo || hasFailedStep)
        run.outcome = Outcome::Failed;
    if (run.outcome == Outcome::Failed)
        run.failedSteps = std::move(failedSteps);
    return std::move(m_part);
}

} // namespace buildscope
