#pragma once

#include <QStringList>

namespace buildscope {

/// Translates a text of the core's, which has no QObjects to do so.
QString tr(const char *text);

/// "1,234".
QString grouped(qsizetype number);

/// "1 target", "3 targets". Both forms hold %1 and are already translated.
QString counted(qsizetype count, const QString &one, const QString &many);

/// "a, b and c" or, past the most that are wanted, "a, b and 7 more".
QString listed(const QStringList &items, qsizetype most = 4);

/// Cuts a long text short with an ellipsis.
QString elided(const QString &text, qsizetype width);

} // namespace buildscope
