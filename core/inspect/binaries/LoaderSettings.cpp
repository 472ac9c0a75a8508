#include "core/inspect/binaries/LoaderSettings.h"

#include "core/model/Origin.h"

#include <QFile>
#include <QFileInfo>
#include <QVersionNumber>

#include <dlfcn.h>
#include <gnu/libc-version.h>
#include <sys/auxv.h>

namespace buildscope {
namespace {

struct ProcessorTraits {
    QString platform;
    QStringList levels; ///< The best first.
    QStringList capabilities;
};

/// What glibc makes of this processor.
ProcessorTraits processorTraits()
{
    ProcessorTraits traits{QString::fromLatin1(reinterpret_cast<const char *>(getauxval(AT_PLATFORM)))};
#ifdef __x86_64__
    const bool v2 = __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt");
    const bool v3 =
        v2 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
    const bool v4 = v3 && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512cd")
                    && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
    traits.levels = QStringList{u"x86-64-v4"_s, u"x86-64-v3"_s, u"x86-64-v2"_s}.last(int(v2) + int(v3) + int(v4));
    const bool isIntel = __builtin_cpu_is("intel");
    if (isIntel && v3)
        traits.platform = u"haswell"_s;
    if (isIntel && v4)
        traits.capabilities.append(u"avx512_1"_s);
    traits.capabilities.append(u"x86_64"_s);
#endif
    return traits;
}

/// Every selection of the names, nested in their order: "tls/x86_64", "tls", "x86_64".
QStringList nestedFolders(const QStringList &names)
{
    if (names.isEmpty())
        return {};
    const QStringList inner = nestedFolders(names.mid(1));
    QStringList folders;
    for (const QString &folder : inner)
        folders.append(names.first() + u'/' + folder);
    return folders << names.first() << inner;
}

QByteArray systemFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

LoaderSettings LoaderSettings::ofThisMachine()
{
    const ProcessorTraits processor = processorTraits();
    const QVersionNumber glibc = QVersionNumber::fromString(QLatin1StringView(gnu_get_libc_version()));
    QStringList subfolders;
    if (glibc >= QVersionNumber(2, 33)) {
        for (const QString &level : processor.levels)
            subfolders.append(u"glibc-hwcaps/"_s + level);
    }
    if (glibc < QVersionNumber(2, 37))
        subfolders += nestedFolders(QStringList{u"tls"_s, processor.platform} + processor.capabilities);
    subfolders.removeDuplicates();

    Dl_info loader = {};
    dladdr(reinterpret_cast<void *>(getauxval(AT_BASE)), &loader);
    const QString preloaded =
        qEnvironmentVariable("LD_PRELOAD") + u' ' + QString::fromUtf8(systemFile(u"/etc/ld.so.preload"_s));
    return {.interpreter = QString::fromUtf8(loader.dli_fname),
            .platform = processor.platform,
            .subfolders = subfolders,
            .libraryPath = qEnvironmentVariable("LD_LIBRARY_PATH"),
            .preloaded = preloaded.simplified().replace(u':', u' ').split(u' ', Qt::SkipEmptyParts),
            .cache = LoaderCache(systemFile(u"/etc/ld.so.cache"_s))};
}

LoaderFolders::LoaderFolders(const QString &interpreter)
{
    const QString folder = QFileInfo(interpreter).canonicalPath();
    lib = folder.mid(folder.startsWith(u"/usr/lib") ? 5 : 1);
    if (!lib.startsWith(u"lib")) { // A glibc with a prefix of its own.
        lib = folder.section(u'/', -1);
        defaults = {folder};
        return;
    }
    defaults = {u'/' + lib, u"/usr/"_s + lib};
    if (lib != u"lib" && lib != u"lib64") // Debian's loaders add these.
        defaults += {u"/lib"_s, u"/usr/lib"_s};
}

} // namespace buildscope
