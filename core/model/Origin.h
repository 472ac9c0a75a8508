#pragma once

#include <QList>
#include <QString>

#include <compare>
#include <cstdint>

namespace buildscope {

using namespace Qt::StringLiterals;

/// Index into Snapshot::sources.
using FileId = int;

/// Where a fact is written. The line is 1-based and counted as the user has the file; 0 means the whole file.
struct Origin {
    FileId file = -1;
    int line = 0;

    bool isValid() const { return file >= 0; }
    auto operator<=>(const Origin &) const = default;
};

/// The most telling origin comes first.
using Evidence = QList<Origin>;

constexpr qsizetype mostEvidence = 12;

/// Passes over an origin that is invalid or there already, and any beyond the most that a reader would look at.
inline void addEvidence(Evidence &evidence, Origin origin)
{
    if (origin.isValid() && evidence.size() < mostEvidence && !evidence.contains(origin))
        evidence.append(origin);
}

/// A piece of an input, and where it is written. A line of a log comes without its prefix and colours.
struct LocatedText {
    QString text;
    Origin origin;
};

/// A place in the project's code, as the input spells it.
struct StackFrame {
    QString file;
    int line = 0;
    QString command; ///< The CMake command there, if that is known.
};

enum class Certainty : std::uint8_t { Stated, Inferred };

/// A part of an input that could not be understood. The rest was.
struct ReadIssue {
    QString message;
    Origin origin;
};

} // namespace buildscope
