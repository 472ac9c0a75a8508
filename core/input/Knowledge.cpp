#include "core/input/Knowledge.h"

#include <QResource>

namespace buildscope {

QList<QStringList> knowledgeTable(const QString &name)
{
    const QString text =
        QString::fromUtf8(QResource(QStringLiteral(":/knowledge/%1.tsv").arg(name)).uncompressedData());
    QList<QStringList> rows;
    for (const QString &line : text.split(u'\n', Qt::SkipEmptyParts)) {
        if (line.startsWith(u'#'))
            continue;
        rows.append(line.split(u'\t'));
        rows.last().resize(rows.first().size());
    }
    return rows.mid(1);
}

} // namespace buildscope
