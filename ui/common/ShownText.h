#pragma once

#include <QString>

namespace buildscope {

/// Replaces the characters that would reverse the text after them, such as U+202E, with U+FFFD.
QString shownText(QString text);

/// A line of an input without terminal colour codes, and with a space for each other control character.
QString shownSourceLine(QStringView line);

} // namespace buildscope
