#pragma once

#include <QStringList>

namespace buildscope {

// What a project's messages mean, by the phrases that projects commonly use.

/// The words of a sentence that could be names.
QStringList wordsOf(const QString &text);

/// Whether it says that something is absent or is needed.
bool saysMissing(QStringView text);
/// What it says was not found: any name at its start, and further on one of a known package. Empty if nothing.
QString nameNotFoundIn(const QString &text);

} // namespace buildscope
