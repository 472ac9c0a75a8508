#include "core/model/Version.h"

#include "core/model/Pattern.h"

namespace buildscope {

QVersionNumber versionOf(QStringView text)
{
    return QVersionNumber::fromString(text.startsWith(u'v', Qt::CaseInsensitive) ? text.sliced(1) : text);
}

QString firstVersionIn(QStringView text)
{
    static const QRegularExpression version(QStringLiteral(R"((?<!\d)\d++(?:\.\d++)+)"));
    return matchIn(version, text).captured();
}

} // namespace buildscope
