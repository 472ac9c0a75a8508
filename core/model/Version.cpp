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

QString releaseOf(const QString &version)
{
    return QVersionNumber(versionOf(version).segments().mid(0, 2)).toString();
}

bool areDifferentReleases(const QString &first, const QString &second)
{
    const QVersionNumber a = versionOf(releaseOf(first));
    const QVersionNumber b = versionOf(releaseOf(second));
    return !a.isPrefixOf(b) && !b.isPrefixOf(a);
}

bool exceeds(const QString &version, const QString &limit)
{
    return versionOf(version) > versionOf(limit) && !versionOf(limit).isPrefixOf(versionOf(version));
}

} // namespace buildscope
