#pragma once

#include <QStringList>

namespace buildscope::rules {

/// The word or the quoted text that follows the first `marker`, without quotes and closing punctuation.
QString valueAfter(QStringView text, QStringView marker);
/// The same for the first of several markers that has a value.
QString valueAfter(QStringView text, std::initializer_list<QStringView> markers);
/// The values after every occurrence of the markers, once each.
QStringList valuesAfter(QStringView text, std::initializer_list<QStringView> markers);
/// The word or the quoted text that ends at the first `marker`.
QString valueBefore(QStringView text, QStringView marker);
/// All between `opening` and the next `closing`, trimmed. An absent `closing` means the end of the text.
QString textBetween(QStringView text, QStringView opening, QStringView closing);

/// Whether a text names something, in any case: "MPI" is in "MPI_C" and "libmpi.so", but not in "COMPILER".
bool mentions(QStringView text, QStringView name);
/// The absolute paths in a text. One with a space in it is cut there.
QStringList pathsIn(QStringView text);
/// A piece of an input as it stands in a sentence of ours.
QString quoted(const QString &text);

/// The variables and components in a find module's "(missing: A B)".
QStringList missingPartsIn(QStringView text);

} // namespace buildscope::rules
