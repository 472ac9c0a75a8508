#pragma once

#include "core/readers/log/OutputLine.h"

namespace buildscope {

/// Gathers one "CMake Error" or "CMake Warning" block, line by line. CMake indents a block's body, but pasting loses
/// indentation, tools wrap long lines again, and standard output can cut in.
class MessageBlock
{
public:
    enum class Fit : std::uint8_t {
        Inside,
        Between, ///< The line belongs to something else, and the block may go on after it.
        After,
    };

    /// Nothing if the line only starts like a heading, as prose can.
    static std::optional<MessageBlock> startedBy(const OutputLine &line);

    /// The end of a block whose heading was not pasted: the indented lines just before `next`. Nothing if there are
    /// none.
    static std::optional<MessageBlock> headless(const QList<OutputLine> &before, const OutputLine &next);

    Origin origin() const { return m_message.origin; }
    void setLinesAbove(QList<LocatedText> lines) { m_message.above = std::move(lines); }
    bool isError() const { return m_message.isError; }
    Fit take(const OutputLine &line);
    Diagnostic finish();

private:
    enum class Part : std::uint8_t { Heading, Body, CallStack, Trailer };

    void readPlace();
    bool continuesHeading(const OutputLine &line);
    qsizetype margin() const;
    bool isBoundary(const OutputLine &line) const;
    Fit takeBoundary(const OutputLine &line);
    bool takeBody(const OutputLine &line);
    bool takeFrame(const OutputLine &line);
    void addToBody(LocatedText line);

    Diagnostic m_message{.phase = Phase::Configure, .isError = false, .tool = u"cmake"_s};
    Part m_part = Part::Heading;
    QString m_unparsed; ///< The start of a heading's place or of a frame, whose end is on a later line.
    qsizetype m_indent = 0; ///< Of the heading.
    qsizetype m_bodyIndent = -1;
    int m_blanks = 0; ///< Blank lines just before.
    int m_looseLines = 0; ///< Lines just before that were not indented.
    int m_interruptions = 0;
    bool m_hasLostIndent = false;
    bool m_quotesOutput = false;
};

} // namespace buildscope
