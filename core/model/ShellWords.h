#pragma once

#include <QStringList>

namespace buildscope {

/// Splits a command or a string of flags at unquoted spaces. A backslash escapes only a space or a quote, so that
/// Windows paths survive.
QStringList splitShellWords(QStringView text);

/// The same for a command as a user typed it: a $(…) stays whole, with its quotes.
QStringList splitCommand(const QString &text);

/// The same for the words of a compiler or a linker, but an option stays with its argument: "-framework Metal".
QStringList splitFlags(QStringView text);

/// One word for a POSIX shell, quoted only if it has to be. Use it for every input value in a command to copy.
QString shellQuoted(const QString &word);

} // namespace buildscope
