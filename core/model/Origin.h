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

enum class Certainty : std::uint8_t { Stated, Inferred };

/// A part of an input that could not be understood. The rest was.
struct ReadIssue {
    QString message;
    Origin origin;
};

} // namespace buildscope
