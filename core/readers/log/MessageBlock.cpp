#include "core/readers/log/MessageBlock.h"

#include "core/model/Pattern.h"
#include "core/readers/log/ErrorLines.h"

#include <algorithm>
#include <utility>

namespace buildscope {
namespace {

constexpr qsizetype mostBodyLines = 400;
constexpr qsizetype mostFrames = 200;
constexpr int mostWrappedLines = 3;
constexpr int mostLinesWithoutIndent = 30;
constexpr int mostQuotedLinesWithoutIndent = 200;
constexpr int mostInterruptions = 4;

/// "file:line (command)" or "file:line". A line that is no number, or too big to be true, becomes 0.
std::optional<StackFrame> frameIn(QStringView text)
{
    static const QRegularExpression pattern(uR"(^(.+?):(\d+|DEFERRED)(?::EVAL:\d+)?(?: ?\((\w+)\))?$)"_s);
    const auto match = matchIn(pattern, text);
    if (!match.hasMatch())
        return std::nullopt;
    return StackFrame{match.captured(1), match.capturedView(2).toInt(), match.captured(3)};
}

bool isBareFile(QStringView text)
{
    return endsWithAny(text, {u".cmake", u"CMakeLists.txt"});
}

/// Paths are broken anywhere, so only the command in brackets gets its space back.
void appendWrapped(QString &start, QStringView rest)
{
    if (rest.startsWith(u'('))
        start += u' ';
    start += rest.left(OutputLine::longestKept);
}

bool isTrailer(QStringView text)
{
    return startsWithAny(text, {u"This warning is for project developers", u"This error is for project developers"});
}

/// What wrappers and shells print straight after CMake's last line.
bool isAftermath(QStringView text)
{
    return startsWithAny(text, {u"Traceback (", u"$ ", u"***", u"error", u"See also ", u"##[", u"---", u"[end of"},
                         Qt::CaseInsensitive)
           || containsAny(text, {u"$ cmake ", u">cmake ", u"> cmake "});
}

/// CMake wraps the output of a tool unless it indents it.
LocatedText unwrappedReason(const QList<LocatedText> &body)
{
    constexpr qsizetype wrappedLength = 60;
    const qsizetype index = indexOfReason(body, ErrorSign::Stated);
    if (index < 0)
        return {};
    const LocatedText &line = body.at(index);
    const bool isWrapped = !line.text.startsWith(u' ') && line.text.size() > wrappedLength && index + 1 < body.size();
    return {(isWrapped ? line.text + u' ' + body.at(index + 1).text : line.text).trimmed(), line.origin};
}

} // namespace

std::optional<MessageBlock> MessageBlock::startedBy(const OutputLine &line)
{
    static const QRegularExpression heading(
        uR"(^CMake (Deprecation |Internal )?(Error|Warning)(?: \(([\w -]+)\))?(?: (?:at|in)(?: |$)|(?=:)))"_s);
    const QStringView text = line.text.left(OutputLine::longestKept);
    const auto match = matchIn(heading, text);
    if (!match.hasMatch())
        return std::nullopt;
    MessageBlock block;
    block.m_message.isError = match.capturedView(2) == u"Error";
    block.m_message.category = match.capturedView(1) == u"Deprecation " ? u"deprecated"_s : match.captured(3);
    block.m_message.origin = line.origin;
    block.m_indent = line.indent;
    block.m_unparsed = text.sliced(match.capturedEnd()).toString();
    block.readPlace();
    return block;
}

std::optional<MessageBlock> MessageBlock::headless(const QList<OutputLine> &before, const OutputLine &next)
{
    auto first = before.end();
    while (first != before.begin() && (first - 1)->indent > next.indent)
        --first;
    if (first == before.end())
        return std::nullopt;
    MessageBlock block;
    block.m_message.origin = first->origin;
    block.m_part = Part::Body;
    block.m_indent = next.indent;
    for (; first != before.end(); ++first)
        block.takeBody(*first);
    block.take(next);
    return block;
}

/// Ends the heading if its colon has arrived. Text after the colon is the first line of the body.
void MessageBlock::readPlace()
{
    static const QRegularExpression colon(uR"(:(?: |$))"_s);
    const qsizetype end = m_unparsed.startsWith(u':') ? 0 : m_unparsed.indexOf(colon);
    if (end < 0)
        return;
    const QString place = m_unparsed.first(end);
    if (!place.isEmpty())
        m_message.stack.append(frameIn(place).value_or(StackFrame{place}));
    if (const QString rest = m_unparsed.sliced(end + 1).trimmed(); !rest.isEmpty())
        addToBody({rest, m_message.origin});
    m_unparsed.clear();
    m_part = Part::Body;
}

bool MessageBlock::continuesHeading(const OutputLine &line)
{
    const bool lacksOnlyColon = m_unparsed.endsWith(u')');
    const bool isWrapped = !lacksOnlyColon && line.landmark == Landmark::None && m_looseLines++ < mostWrappedLines;
    if (isWrapped)
        appendWrapped(m_unparsed, line.text);
    else
        m_unparsed += u':';
    readPlace();
    if (m_part == Part::Body)
        m_looseLines = 0;
    return isWrapped;
}

MessageBlock::Fit MessageBlock::take(const OutputLine &line)
{
    if (line.text.isEmpty()) {
        ++m_blanks;
        return Fit::Inside;
    }
    if (m_part == Part::Heading && continuesHeading(line))
        return Fit::Inside;

    Fit fit = Fit::After;
    if (isBoundary(line))
        fit = takeBoundary(line);
    else if (line.isForeign && line.indent == 0)
        return Fit::Between;
    else if (m_part == Part::Trailer)
        fit = m_blanks == 0 && line.text.endsWith(u" it.") ? Fit::Inside : Fit::After;
    else if (m_part == Part::CallStack ? takeFrame(line) : takeBody(line))
        fit = Fit::Inside;
    m_blanks = 0;
    return fit;
}

/// A paste often loses the indent of its first line alone, and a tool may tag the heading alone. Then the body tells
/// where the margin is.
qsizetype MessageBlock::margin() const
{
    return std::max(m_indent, m_bodyIndent - 2);
}

/// A landmark that is not part of some output that the body quotes.
bool MessageBlock::isBoundary(const OutputLine &line) const
{
    if (line.landmark >= Landmark::Progress)
        return line.indent <= margin() && !(m_hasLostIndent && m_quotesOutput);
    if (line.landmark == Landmark::None && !isTrailer(line.text))
        return false;
    return m_bodyIndent < 0 ? line.indent != m_indent + 2 : line.indent < margin() + 2;
}

MessageBlock::Fit MessageBlock::takeBoundary(const OutputLine &line)
{
    if (line.landmark == Landmark::CallStack || line.landmark == Landmark::None) {
        m_part = line.landmark == Landmark::CallStack ? Part::CallStack : Part::Trailer;
        m_looseLines = 0;
        return Fit::Inside;
    }
    // A whole block ends in a blank line, so a status line that comes sooner has cut in.
    const bool hasCutIn = line.landmark == Landmark::Status && m_blanks == 0 && !m_hasLostIndent
                          && !m_message.stack.isEmpty() && ++m_interruptions <= mostInterruptions;
    m_looseLines = mostWrappedLines;
    return hasCutIn ? Fit::Between : Fit::After;
}

bool MessageBlock::takeBody(const OutputLine &line)
{
    // A body that starts with a preformatted line misplaces the margin, so that counts only after the closing blanks.
    const bool isIndented = line.indent > (m_blanks > 1 ? margin() : m_indent)
                            || startsWithAny(line.text, {u"linked by ", u"used as include "});
    if (m_message.lines.isEmpty()) {
        m_hasLostIndent = !isIndented && m_interruptions == 0;
        m_bodyIndent = line.indent;
    }
    if (m_hasLostIndent) {
        const bool goesOn = m_quotesOutput
                                ? m_looseLines < mostQuotedLinesWithoutIndent
                                : m_looseLines < mostLinesWithoutIndent && m_blanks < 2 && !isAftermath(line.text);
        if (!goesOn)
            return false;
    } else if (!isIndented && (m_blanks > 0 || m_looseLines >= mostWrappedLines || isAftermath(line.text))) {
        return false;
    }
    m_looseLines = isIndented ? 0 : m_looseLines + 1;
    LocatedText kept = line.kept();
    const qsizetype bodyIndent = m_bodyIndent < 0 ? m_indent : m_bodyIndent;
    kept.text.prepend(QString(std::clamp<qsizetype>(line.indent - bodyIndent, 0, 80), u' '));
    addToBody(kept);
    return true;
}

bool MessageBlock::takeFrame(const OutputLine &line)
{
    if (line.text.startsWith(u'(') && m_unparsed.isEmpty() && line.text.endsWith(u')') && !m_message.stack.isEmpty()) {
        m_message.stack.last().command = line.text.sliced(1, line.text.size() - 2).toString();
        return true;
    }
    const bool isStart = m_unparsed.isEmpty();
    appendWrapped(m_unparsed, line.text);
    std::optional<StackFrame> frame = frameIn(m_unparsed);
    if (!frame && isBareFile(m_unparsed))
        frame = StackFrame{m_unparsed};
    if (!frame)
        return m_blanks == 0 && (isStart ? line.indent > m_indent : m_looseLines++ < mostWrappedLines);
    if (m_message.stack.size() < mostFrames)
        m_message.stack.append(*frame);
    m_unparsed.clear();
    m_looseLines = 0;
    return true;
}

void MessageBlock::addToBody(LocatedText line)
{
    m_quotesOutput |= endsWithAny(line.text, {u"output:", u"output was:"});
    // A compiler's complaint comes at the end of a long body, and what failed at its start.
    if (m_message.lines.size() == 2 * mostBodyLines)
        m_message.lines.remove(mostBodyLines / 2, mostBodyLines);
    m_message.lines.append(std::move(line));
}

Diagnostic MessageBlock::finish()
{
    if (m_part == Part::Heading) {
        m_unparsed += u':';
        readPlace();
    }
    QStringList lines;
    for (const LocatedText &line : std::as_const(m_message.lines))
        lines.append(line.text);
    m_message.text = lines.join(u' ').simplified();
    m_message.reason = unwrappedReason(m_message.lines);
    if (m_message.stack.value(0).file.endsWith(u"cmake_install.cmake"))
        m_message.phase = Phase::Install;
    else if (!m_message.stack.isEmpty() && m_message.stack.last().file.contains(u".cu.o"))
        m_message.phase = Phase::Compile; // FindCUDA runs nvcc through a script.
    return std::move(m_message);
}

} // namespace buildscope
