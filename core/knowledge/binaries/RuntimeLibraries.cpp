#include "core/knowledge/binaries/RuntimeLibraries.h"

#include "core/input/Knowledge.h"
#include "core/model/Wording.h"
#include "core/model/binaries/SymbolNames.h"

#include <QHash>
#include <QRegularExpression>

namespace buildscope {
namespace {

using namespace Qt::StringLiterals;

QHash<QString, QString> twoColumnTable(const QString &name)
{
    QHash<QString, QString> table;
    for (const QStringList &row : knowledgeTable(name))
        table.insert(row.at(0), row.at(1));
    return table;
}

} // namespace

QString runtimeFamilyOf(const QString &libraryName)
{
    static const QHash<QString, QString> families = twoColumnTable(u"runtime-libraries"_s);
    static const QRegularExpression name(uR"((?:^|/)lib([\w-]+?)(?:-[0-9a-f]{8})*\.so[.\d]*$)"_s);
    return families.value(name.match(libraryName).captured(1));
}

QString runtimeRelease(const QString &symbolVersion)
{
    static const QHash<QString, QString> gccByVersion = twoColumnTable(u"libstdcxx-versions"_s);
    const auto [name, number] = splitSymbolVersion(symbolVersion);
    if (name == u"GLIBC" && !number.isNull())
        return u"glibc "_s + number.toString();
    if (gccByVersion.contains(symbolVersion))
        return tr("libstdc++ from GCC %1 (%2)").arg(gccByVersion.value(symbolVersion), symbolVersion);
    return name == u"GLIBCXX" || name == u"CXXABI" ? tr("libstdc++ with %1").arg(symbolVersion) : symbolVersion;
}

} // namespace buildscope
