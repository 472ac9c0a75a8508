#include "core/readers/YamlLine.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace buildscope {

qsizetype yamlIndent(QStringView line)
{
    return std::find_if(line.begin(), line.end(), [](QChar c) { return c != u' '; }) - line.begin();
}

QString yamlScalar(QStringView text)
{
    if (!text.startsWith(u'"'))
        return text.toString();
    if (text.size() > 1 && text.endsWith(u'"') && !text.contains(u'\\'))
        return text.sliced(1).chopped(1).toString();
    // CMake quotes as JSON does.
    return QJsonDocument::fromJson('[' + text.toUtf8() + ']').array().at(0).toString();
}

} // namespace buildscope
