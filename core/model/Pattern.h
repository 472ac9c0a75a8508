#pragma once

#include <QRegularExpression>

namespace buildscope {

/// Matches without copying the text, which must outlive the match. Qt renamed this call in 6.5.
inline QRegularExpressionMatch matchIn(const QRegularExpression &pattern, QStringView text, qsizetype offset = 0)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    return pattern.matchView(text, offset);
#else
    return pattern.match(text, offset);
#endif
}

bool containsAny(QStringView text, std::initializer_list<QStringView> parts,
                 Qt::CaseSensitivity sensitivity = Qt::CaseSensitive);
bool startsWithAny(QStringView text, std::initializer_list<QStringView> starts,
                   Qt::CaseSensitivity sensitivity = Qt::CaseSensitive);
bool endsWithAny(QStringView text, std::initializer_list<QStringView> ends,
                 Qt::CaseSensitivity sensitivity = Qt::CaseSensitive);
bool isOneOf(QStringView text, std::initializer_list<QStringView> words,
             Qt::CaseSensitivity sensitivity = Qt::CaseSensitive);

} // namespace buildscope
