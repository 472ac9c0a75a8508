#include "core/readers/log/JobReader.h"

#include "core/model/Pattern.h"
#include "core/readers/log/ConfigureLines.h"
#include "core/readers/log/ErrorLines.h"

#include <algorithm>
#include <utility>

namespace buildscope {
namespace {

constexpr qsizetype mostParts = 10'000;
constexpr qsizetype mostLeadingLines = 200;
constexpr int closeLines = 4;
constexpr qsizetype mostAsides = 1000;

bool saysNothing(const RunPart &part)
{
    return !part.showsConfigure && !part.run.ending.isValid() && part.run.messages.isEmpty()
           && part.run.failedSteps.isEmpty() && !part.run.showsCommand() && !part.lateCommand;
}

} // namespace

void JobReader::take(const OutputLine &line)
{
    // Two dashes alone start a mail's signature, and say nothing as a status line.
    if (takeIntoMessage(line) || line.text.isEmpty() || line.text == u"--" || skipsRecap(line))
        return;
    keepIfAside(line);
    if (!m_current && startsInMidMessage(line))
        return;
    const bool isFailure = m_steps.take(line);
    if (isFailure || BuildProgress::isReport(line)) {
        if (!m_current)
            startPart(line.origin);
        m_lastLine = line.origin.line;
        m_hasBuilt = true;
        if (!isFailure)
            takeProgress(line);
    } else if (!m_current && line.indent < 2 && line.text.startsWith(u"Could NOT find ")) {
        OutputLine status = line;
        status.landmark = Landmark::Status;
        takeCMakeOutput(status);
    } else if (line.landmark == Landmark::None || line.landmark == Landmark::CallStack) {
        takeOther(line);
    } else {
        takeCMakeOutput(line);
    }
}

bool JobReader::takeIntoMessage(const OutputLine &line)
{
    if (!m_message)
        return false;
    const MessageBlock::Fit fit = m_message->take(line);
    if (fit == MessageBlock::Fit::After)
        closeMessage();
    else if (fit == MessageBlock::Fit::Inside && !line.text.isEmpty())
        m_lastMessageLine = line.origin.line;
    return fit == MessageBlock::Fit::Inside;
}

/// Of too many, the first and the last are kept.
void JobReader::keepIfAside(const OutputLine &line)
{
    if (line.landmark == Landmark::Progress || m_asidePhrases.findIn(line.text) < 0 || isSourceQuotation(line.text))
        return;
    if (m_asides.size() == mostAsides)
        m_asides.remove(mostAsides / 2, mostAsides / 4);
    m_asides.append(line.kept());
}

void JobReader::closeMessage()
{
    if (!m_message)
        return;
    const Diagnostic message = m_message->finish();
    m_message.reset();
    if (std::exchange(m_isMessageHeadless, false))
        m_current->takeHeadlessMessage(message);
    else
        m_current->takeMessage(message, m_lastMessageLine);
    m_steps.forgetRecentLines();
    if (message.isError)
        m_steps.explainNextFailure();
}

/// Returns whether the line is part of the message.
bool JobReader::startsInMidMessage(const OutputLine &line)
{
    const bool isCallStack = line.landmark == Landmark::CallStack;
    if (!isCallStack
        && !(line.landmark == Landmark::Status && statusText(line).startsWith(u"Configuring incomplete"))) {
        if (m_leadingLines.size() == mostLeadingLines)
            m_leadingLines.removeFirst();
        m_leadingLines.append(line);
        return false;
    }
    std::optional<MessageBlock> block = MessageBlock::headless(m_leadingLines, line);
    if (!block)
        return false;
    startPart(block->origin());
    m_message = std::move(block);
    m_lastMessageLine = line.origin.line;
    m_isMessageHeadless = true;
    return isCallStack;
}

/// After the exit code of a failed step, Docker prints the step and its last lines again, up to a rule.
bool JobReader::skipsRecap(const OutputLine &line)
{
    if (m_isInRecap) {
        m_isInRecap = !line.text.endsWith(u"------");
        return true;
    }
    if (line.landmark == Landmark::None && line.text.back().isDigit() && line.text.right(20).contains(u"exit code: "))
        m_exitCodeLine = line.origin.line;
    m_isInRecap = m_current && m_exitCodeLine > 0 && line.origin.line - m_exitCodeLine <= closeLines
                  && line.text.endsWith(u':') && line.text.contains(u"] RUN ");
    return m_isInRecap;
}

void JobReader::takeCMakeOutput(const OutputLine &line)
{
    std::optional<MessageBlock> message;
    if (line.landmark == Landmark::Heading) {
        message = MessageBlock::startedBy(line);
        if (!message)
            return;
        if (message->isError())
            message->setLinesAbove(m_steps.recentLines().all());
    }
    if (startsPart(line))
        startPart(line.origin);
    m_current->takeLandmark(line);
    m_commands.forgetCommand();
    m_isConfigureAnnounced &= !m_current->hasEnded();
    m_hasBuilt = false;
    if (message) {
        m_message = std::move(message);
        m_lastMessageLine = line.origin.line;
    }
}

void JobReader::takeProgress(const OutputLine &line)
{
    m_progress.take(line);
    m_commands.forgetCommand();
    if (!line.text.endsWith(u'\''))
        return;
    m_current->part().runsExternalSteps |= line.text.contains(u" for '");
    if (line.text.contains(u"Performing configure step for '"))
        m_isConfigureAnnounced = true;
    else if (containsAny(line.text, {u" build step for '", u"Completed '"}))
        m_isConfigureAnnounced = false;
}

void JobReader::takeOther(const OutputLine &line)
{
    if (m_current && m_current->takeResetLine(line))
        return;
    if (!m_commands.take(line)) {
        if (m_current && !line.isForeign)
            m_current->takePlain(line);
        return;
    }
    if (m_current && line.text.contains(u"returned non-zero"))
        takeLateCommand();
}

/// Python shows the command afterwards: in a traceback, or because it buffered its own output.
void JobReader::takeLateCommand()
{
    m_current->part().lateCommand = m_commands.command();
    m_commands.forgetCommand();
}

bool JobReader::isPastIdentifying(QStringView language) const
{
    return m_current && !m_current->hasEnded() && hasIdentified(m_current->part().run, language);
}

bool JobReader::startsPart(const OutputLine &line) const
{
    if (!m_current)
        return true;
    if (m_parts.size() >= mostParts)
        return false;
    const RunPart &part = m_current->part();
    if (m_current->hasEnded()) {
        const bool isAfterword = line.landmark == Landmark::CacheReset || line.landmark == Landmark::GenerateFailed;
        return !isAfterword || part.run.reset || m_hasBuilt;
    }
    const bool hasStarted = part.showsConfigure || (!part.run.packages.isEmpty() && !m_current->hasError());
    if (m_commands.hasPromptedCommand())
        return true;
    if (const auto &command = m_commands.command();
        command && command->lead == CMakeCommand::Lead::Nothing && !hasStarted)
        return true;
    const QStringView language =
        line.landmark == Landmark::Status ? identifiedLanguage(statusText(line)) : QStringView();
    if (hasStarted)
        return !language.isEmpty() && hasIdentified(part.run, language);
    // So far there was only an excerpt, such as a page's title, or a script of the build.
    const bool isNextError = line.landmark == Landmark::Heading && m_current->hasError();
    return !part.run.showsCommand() && ((m_hasBuilt && !isNextError) || (!language.isEmpty() && m_current->hasError()));
}

void JobReader::startPart(Origin origin)
{
    RunPart part;
    part.run.origin = origin;
    part.run.cmakeVersion = m_commands.cmakeVersion();
    closeMessage();
    part.followsClosely = m_current && origin.line - std::max(m_lastLine, m_current->lastOutput()) <= closeLines;
    if (m_commands.command())
        m_commands.command()->describe(part.run);
    closePart();
    part.isConfigureStep = m_isConfigureAnnounced && !m_commands.hasPromptedCommand();
    m_current.emplace(std::move(part));
}

void JobReader::closePart()
{
    if (!m_current)
        return;
    RunPart part = m_current->finish(m_steps.finish(), m_lastLine);
    part.run.asides = std::exchange(m_asides, {});
    std::exchange(m_progress, {}).describe(part.run);
    if (saysNothing(part) && !m_parts.isEmpty() && !m_parts.last().run.reset) {
        addBuildOutput(m_parts.last().run, part.run);
        m_parts.last().runsExternalSteps |= part.runsExternalSteps;
        return;
    }
    m_parts.append(std::move(part));
}

QList<RunPart> JobReader::finish()
{
    closeMessage();
    const std::optional<CMakeCommand> &command = m_commands.command();
    if (m_current && command && !m_commands.hasPromptedCommand() && !m_hasBuilt
        && command->line.origin.line - m_current->lastOutput() <= closeLines && !command->options.isEmpty())
        takeLateCommand();
    if (!m_current && !m_asides.isEmpty()) {
        m_parts.append({.run = {.origin = m_asides.first().origin, .asides = m_asides}});
        return m_parts;
    }
    closePart();
    // Other programs print two dashes too.
    if (m_parts.size() > 1 && saysNothing(m_parts.first()) && m_parts.first().run.packages.isEmpty()) {
        const QList<LocatedText> asides = m_parts.takeFirst().run.asides;
        m_parts.first().run.asides = asides + m_parts.first().run.asides;
    }
    return joinParts(m_parts);
}

} // namespace buildscope
