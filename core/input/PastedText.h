#pragma once

#include "core/input/SourceText.h"

#include <functional>

namespace buildscope {

/// Takes off what pasting adds around a file: table rows and a Markdown fence. Line numbers stay as they are.
SourceText unwrapPasted(const SourceText &text);

/// The indent and the quotation marks of mail that a line starts with.
QStringView marginOf(QStringView line);

/// Takes a margin off each line that has it.
SourceText withoutMargin(const SourceText &text, QStringView margin);

/// Whether a trimmed line is the first of a JSON object, or of an array of objects.
bool startsJson(QStringView line);

/// Blanks a title above a JSON document, and prose below it.
SourceText onlyJson(const SourceText &text);

/// Blanks the lines that are not wanted. Their numbers start at 1.
SourceText onlyLines(const SourceText &text, const std::function<bool(int)> &isWanted);

/// Web pages and mail programs keep indentation by turning spaces into no-break spaces. This turns them back.
SourceText withPlainSpaces(const SourceText &text);

} // namespace buildscope
