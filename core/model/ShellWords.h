#pragma once

#include <QStringList>

namespace buildscope {

/// Splits a command or a string of flags at unquoted spaces. A backslash escapes only a space or a quote, so that
/// Windows paths survive.
QStringList splitShellWords(QStringView text);

/// One word for a POSIX shell, quoted only if it has to be. Use it for every input value in a command to copy.
QString shellQuoted(const QString &word);

} // namespace buildscope
