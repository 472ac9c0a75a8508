#include "core/assemble/toolchain/CompilerGuess.h"

#include "core/knowledge/PathSigns.h"
#include "core/model/ForeignPath.h"
#include "core/model/Origin.h"
#include "core/model/Version.h"

namespace buildscope::toolchain {
namespace {

/// "gcc48" is 4.8 and "gcc730" 7.3.0, but "gcc12" is 12.
QString withDots(const QString &number)
{
    constexpr int firstSqueezed = 30;
    if (number.contains(u'.') || number.toInt() < firstSqueezed)
        return number;
    if (number.size() > 3 || number.startsWith(u'1'))
        return {};
    return number.split(QString(), Qt::SkipEmptyParts).join(u'.');
}

/// The toolset 14.28 holds the compiler 19.28. Before toolsets had folders, Visual Studio 10 held the compiler 16.
QString msvcVersion(const QString &path)
{
    if (const QVersionNumber toolset = versionOf(versionAfter(path, u"MSVC")); toolset.majorVersion() == 14)
        return u"19.%1"_s.arg(toolset.minorVersion());
    const int studio = versionOf(versionAfter(path, u"Visual Studio")).majorVersion();
    if (studio == 14)
        return u"19.0"_s;
    return studio > 0 && studio < 14 ? QString::number(studio + 6) : QString();
}

QString versionInFolder(const QString &id, const QString &folder)
{
    if (id == u"MSVC")
        return msvcVersion(folder);
    if (id == u"Clang")
        return numberAfter(folder, u"/llvm");
    if (id != u"GNU")
        return {};
    // Red Hat's and EasyBuild's names for a GCC.
    for (const QStringView product : {QStringView(u"toolset"), QStringView(u"/GCCcore")}) {
        if (QString version = numberAfter(folder, product); !version.isEmpty())
            return version;
    }
    // Only the installation's own name counts: in Spack's paths the folders above name the compiler that built it.
    const QString installation = installationOf(folder);
    const qsizetype own = parentFolder(installation).size();
    const bool isBareNumber = !versionOf(baseName(installation)).isNull();
    return withDots(numberAfter(installation.mid(isBareNumber ? 0 : own), u"gcc"));
}

} // namespace

CompilerGuess guessCompiler(const QString &path)
{
    QString program = baseName(path).toLower();
    if (program.endsWith(u".exe"))
        program.chop(4);
    // A prefix names the target and a suffix the version: x86_64-linux-gnu-g++-12.
    const QString dashed = u'-' + program + u'-';
    for (const VendorSign &sign : vendorSigns(u"compiler"_s)) {
        if (!dashed.contains(u'-' + sign.sign + u'-'))
            continue;
        const QString suffix = numberAfter(program, sign.sign);
        return {sign.vendor, suffix.isEmpty() ? versionInFolder(sign.vendor, parentFolder(path)) : suffix};
    }
    return {};
}

} // namespace buildscope::toolchain
