#include "core/readers/log/BuildSteps.h"

#include "core/model/Pattern.h"
#include "core/readers/log/PhraseSet.h"

#include <algorithm>
#include <utility>

namespace buildscope {
namespace {

constexpr qsizetype mostSteps = 200;
constexpr qsizetype mostLinesOfStep = 24;

bool isToolError(QStringView text)
{
    // clang-format off
    static const PhraseSet phrases{
        u": error", u": fatal error", u": catastrophic error", u"ld: cannot find ", u"ld.exe: cannot find ",
        u": undefined reference to ", u": multiple definition of ", u"ld: library ", u"ld: framework not found",
        u"ld: symbol(s) not found", u"Undefined symbols for architecture", u"\", referenced from:",
        u"DSO missing from command line", u"; recompile with -fPIC", u"relocation truncated to fit", u"nvcc fatal ",
        u"nvcc error ", u"ptxas fatal ", u"ptxas error ", u"nvlink fatal ", u"nvlink error "};
    // clang-format on
    const qsizetype at = phrases.findIn(text);
    if (at < 0 || containsAny(text.first(at), {u" | ", u"warning: ", u"note: "}))
        return false;
    if (!startsWithAny(text.sliced(at), {u": error", u": fatal", u": catastrophic"}))
        return true;
    // Any program can say "error". Only a place in a source, or a compiler's or linker's name, shows a build's.
    static const QRegularExpression speaker(
        uR"((?:[:(,]\d+\)?|; |\.(?:obj|lib|exe|dll|o)\)?|(?<![\w.])(?:ld(?:\.\w+)?|lld(?:-link)?|mold|clang(?:\+\+|-cl)?)"
        uR"(|gcc|[gc]\+\+|cc|cc1\w*|collect2|gfortran|icp?[xc]|hipcc|LINK|MSBUILD|CUSTOMBUILD)[-\d.]*) ?$)"_s);
    return matchIn(speaker, text.first(at).right(60)).hasMatch();
}

/// From "CMakeFiles/net.dir/a.cpp.o" or MSBuild's "[C:\b\net.vcxproj]".
QString targetIn(QStringView text)
{
    const qsizetype end = text.endsWith(u".vcxproj]") ? text.lastIndexOf(u'.') : text.indexOf(u".dir");
    if (end < 0)
        return {};
    const QStringView path = text.first(end);
    return path.sliced(std::max({path.lastIndexOf(u'/'), path.lastIndexOf(u'\\'), path.lastIndexOf(u'[')}) + 1)
        .toString();
}

/// MSBuild says of a custom command only that it failed, and the reason is in the lines above.
bool isCommandNotice(QStringView text)
{
    return containsAny(text, {u"error MSB8066", u"error MSB6006", u"error MSB3073"});
}

QStringView withoutCounter(QStringView progress)
{
    return progress.sliced(progress.indexOf(u']') + 1);
}

} // namespace

bool BuildSteps::take(const OutputLine &line)
{
    if (m_steps.size() >= mostSteps)
        return false;
    switch (line.landmark) {
    case Landmark::None:
        return !line.text.isEmpty() && takeToolOutput(line);
    case Landmark::Progress:
        // Make goes on with other jobs between an error and its notice.
        if (m_ninjaNotice)
            closeStep();
        forgetRepeatedStep(line);
        m_progress = line;
        m_isExplained = false;
        m_recentCount = 0;
        return false;
    case Landmark::NinjaFailed:
    case Landmark::NinjaNotice:
        takeNinjaFailure(line);
        return true;
    case Landmark::MakeFailed:
        takeMakeFailure(line);
        return true;
    default:
        return false;
    }
}

/// A later call of Ninja does the step again. If it fails again, it says so after this line.
void BuildSteps::forgetRepeatedStep(const OutputLine &progress)
{
    if (m_stoppedAt.text.isEmpty() || progress.text == m_stoppedAt.text
        || withoutCounter(progress.text) != withoutCounter(m_stoppedAt.text))
        return;
    m_stoppedAt = {};
    m_steps.clear();
    m_reported.clear();
}

void BuildSteps::takeNinjaFailure(const OutputLine &line)
{
    if (line.landmark == Landmark::NinjaFailed) {
        closeStep();
        const QString outputs = line.kept().text.section(u' ', 1).trimmed();
        m_step.output = outputs.section(u' ', outputs.startsWith(u"[code=") ? 1 : 0).section(u' ', 0, 0);
        m_step.target = targetIn(m_step.output);
        m_ninjaNotice = line.kept();
        m_failedAt = m_steps.isEmpty() ? m_progress : OutputLine();
        m_expectsCommand = true;
        return;
    }
    const bool hasCause = m_ninjaNotice || !m_step.lines.isEmpty() || !m_steps.isEmpty();
    if (!m_isExplained && (!hasCause || line.text.startsWith(u"ninja: error")))
        addError(line);
    closeStep();
    m_stoppedAt = m_steps.size() == 1 ? m_failedAt : OutputLine();
}

/// Each level of a recursive make complains in turn, and parallel jobs complain long after their errors.
bool BuildSteps::isFollower(QStringView notice) const
{
    if (m_isExplained || m_steps.isEmpty())
        return m_isExplained;
    if (notice.contains(u"No rule to make target"))
        return false;
    const QString target = targetIn(notice);
    return target.isEmpty() || notice.contains(u".dir/all]") || notice.contains(u".dir/rule]")
           || std::ranges::count(m_steps, target, &FailedStep::target) > 0;
}

void BuildSteps::takeMakeFailure(const OutputLine &line)
{
    if (line.text.endsWith(u"(ignored)"))
        m_step = {};
    if (endsWithAny(line.text, {u"(ignored)", u"Interrupt"})
        || containsAny(line.text, {u"* Waiting for", u"* Deleting"}))
        return;
    if (m_step.lines.isEmpty() && isFollower(line.text))
        return;
    static const QRegularExpression output(uR"(\*\*\* \[(?:[^\]]*:\d+: )?([^\]]+)\]|needed by [`']([^']+)')"_s);
    const LocatedText notice = line.kept();
    const auto match = output.match(notice.text);
    if (m_step.lines.isEmpty() && match.capturedLength(1) > 0)
        m_step.lines = recentLines();
    m_step.lines.append(notice);
    if (!m_ninjaNotice) {
        m_step.output = match.captured(match.lastCapturedIndex());
        m_step.target = targetIn(notice.text);
    }
    closeStep();
}

bool BuildSteps::takeToolOutput(const OutputLine &line)
{
    // A shortened log may have the shell's complaint where the command was.
    const bool isCommand =
        !line.isForeign && std::exchange(m_expectsCommand, false) && !line.text.endsWith(u"not found");
    if (isCommand && m_step.target.isEmpty())
        m_step.target = targetIn(line.text);
    const bool isFromMsbuild = line.text.back() == u']' && line.text.endsWith(u".vcxproj]");
    if ((m_step.lines.size() >= mostLinesOfStep && !isFromMsbuild) || !isToolError(line.text)) {
        if (!isCommand && !line.isForeign)
            m_recent.at(m_recentCount++ % m_recent.size()) = line;
        return false;
    }
    if (isFromMsbuild && targetIn(line.text) != m_step.target) {
        const QList<LocatedText> above = recentLines();
        closeStep();
        m_step.target = targetIn(line.text);
        const bool isNews = std::ranges::count(m_steps, m_step.target, &FailedStep::target) == 0;
        if (isCommandNotice(line.text) && !isNews)
            return true;
        if (isCommandNotice(line.text) && !m_isExplained)
            m_step.lines = above;
    }
    addError(line);
    return true;
}

void BuildSteps::addError(const OutputLine &line)
{
    const LocatedText error = line.kept();
    if (m_step.lines.size() < mostLinesOfStep && std::ranges::count(m_step.lines, error.text, &LocatedText::text) == 0)
        m_step.lines.append(error);
}

QList<LocatedText> BuildSteps::recentLines() const
{
    QList<LocatedText> lines;
    for (size_t index = m_recentCount - std::min(m_recentCount, m_recent.size()); index < m_recentCount; ++index)
        lines.append(m_recent.at(index % m_recent.size()).kept());
    lines.removeIf([](const LocatedText &line) {
        return containsAny(line.text, {u"warning", u"Entering directory", u"Leaving directory"});
    });
    return lines;
}

void BuildSteps::closeStep()
{
    if (m_ninjaNotice && m_step.lines.isEmpty() && !m_isExplained) {
        m_step.lines = recentLines();
        m_step.lines.append(*m_ninjaNotice);
    }
    if (!m_step.lines.isEmpty()) {
        m_step.origin = m_step.lines.first().origin;
        // MSBuild and many wrappers repeat the errors at the end.
        if (const QString key = m_step.output + m_step.lines.first().text; !m_reported.contains(key)) {
            m_reported.insert(key);
            m_steps.append(m_step);
        }
    }
    m_step = {};
    m_ninjaNotice.reset();
    m_expectsCommand = false;
    m_recentCount = 0;
}

void BuildSteps::explainNextFailure()
{
    m_isExplained = true;
}

QList<FailedStep> BuildSteps::finish()
{
    closeStep();
    m_reported.clear();
    m_stoppedAt = {};
    return std::exchange(m_steps, {});
}

} // namespace buildscope
