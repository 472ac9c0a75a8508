#include "core/model/Wording.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

namespace buildscope {

QString tr(const char *text)
{
    return QCoreApplication::translate("buildscope", text);
}

QString grouped(qsizetype number)
{
    return QLocale(QLocale::English).toString(number);
}

QString counted(qsizetype count, const QString &one, const QString &many)
{
    return (count == 1 ? one : many).arg(grouped(count));
}

QString listed(const QStringList &items, qsizetype most)
{
    if (items.size() < 2)
        return items.value(0);
    const QString comma = tr(", ");
    if (items.size() > most)
        return tr("%1 and %2 more").arg(items.first(most).join(comma), QString::number(items.size() - most));
    return tr("%1 and %2").arg(items.first(items.size() - 1).join(comma), items.last());
}

QString elided(const QString &text, qsizetype width)
{
    return text.size() <= width ? text : text.left(std::max<qsizetype>(width - 1, 0)) + u'…';
}

} // namespace buildscope
