#pragma once

#include <QString>

#include <cstdint>

namespace buildscope {

enum class TextStyle : std::uint8_t { Bold, Faint, Red, Yellow, Green, Blue };

/// Marks text for forTerminal() to colour. Pad and wrap before this, since the marks count as characters.
QString styled(const QString &text, TextStyle style);

/// Writes control characters, and those that change the direction of text, as \u001b or \u202e, which is valid in JSON
/// too. Line feeds and tabs stay.
QString withVisibleControls(const QString &text);

/// Makes control characters visible, so that no input can steer the terminal, and resolves the marks of styled().
QString forTerminal(const QString &text, bool withColour);

/// Breaks text at spaces into indented lines, each ended by a line feed.
QString wrapped(const QString &text, int width, int indent = 0);

} // namespace buildscope
