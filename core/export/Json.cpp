#include "core/export/Json.h"

#include <QJsonDocument>

namespace buildscope {

QJsonValue stringOrNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonValue lineOrNull(Origin origin)
{
    return origin.line > 0 ? QJsonValue(origin.line) : QJsonValue();
}

QJsonArray evidenceJson(const Snapshot &snapshot, const Evidence &evidence)
{
    QJsonArray array;
    for (const Origin origin : evidence) {
        if (origin.isValid()) {
            array.append(QJsonObject{{u"file"_s, snapshot.sources.at(origin.file).text.name()},
                                     {u"line"_s, lineOrNull(origin)}});
        }
    }
    return array;
}

QString jsonText(const QJsonObject &object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson());
}

} // namespace buildscope
