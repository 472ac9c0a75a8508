#pragma once

#include <QList>
#include <QString>

#include <cstdint>
#include <optional>

namespace buildscope {

/// The shape of what a tool puts before each line, learnt from one sample. Numbers and the contents of brackets may
/// differ from line to line, and so may spacing. Words and signs may not.
class LinePrefix
{
public:
    /// The empty prefix, which fits every line.
    LinePrefix() = default;
    explicit LinePrefix(QStringView sample);

    bool isEmpty() const { return m_tokens.isEmpty(); }
    /// Whether the line proper is a string literal, as in a JSON record or a Python repr.
    bool opensString() const { return !isEmpty() && m_tokens.last().kind == Kind::Quote; }
    /// The prefix's length in this line, without the space after it, or -1 if it does not fit.
    qsizetype lengthIn(QStringView line) const;

private:
    enum class Kind : std::uint8_t { Number, Brackets, Quote, Literal };
    struct Token {
        Kind kind;
        QString text;
    };

    static std::pair<Kind, qsizetype> tokenAt(QStringView text);

    QList<Token> m_tokens;
};

/// The time that a prefix shows, in seconds since midnight or since some start.
std::optional<double> secondsIn(QStringView prefix);

/// Tells apart the jobs whose lines are mixed in one log: a hash of the prefix without its times and counters.
size_t jobOf(QStringView prefix);

} // namespace buildscope
