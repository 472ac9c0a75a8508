#include "core/inspect/UsualPlaces.h"

#include "core/model/CMakeValue.h"
#include "core/model/ForeignPath.h"

#include <QDir>
#include <QFileInfo>
#include <QHash>
#include <QSysInfo>

namespace buildscope {
namespace {

QStringList prefixesOf(const Build &build)
{
    const Variable *given = build.setting(u"CMAKE_PREFIX_PATH"_s);
    QStringList prefixes = given ? splitList(given->value) : QStringList();
    prefixes.removeIf([](const QString &prefix) { return !isAbsolutePath(prefix); });
    prefixes += {u"/usr/local"_s, u"/usr"_s, u"/opt/homebrew"_s, u"/opt/intel/oneapi/mkl/latest"_s};
    for (const QString &parent : {u"/usr/local/"_s, u"/opt/"_s}) {
        for (const QString &name : QDir(parent).entryList({u"cuda*"_s, u"rocm*"_s, u"tensorrt*"_s}, QDir::Dirs))
            prefixes.append(parent + name);
    }
    return prefixes;
}

QStringList existing(const QStringList &prefixes, const QStringList &names)
{
    QStringList folders;
    for (const QString &prefix : prefixes) {
        for (const QString &name : names) {
            if (const QString folder = prefix + u'/' + name; QFileInfo(folder).isDir())
                folders.append(folder);
        }
    }
    return folders;
}

QString firstFile(const QStringList &folders, const QStringList &names)
{
    for (const QString &folder : folders) {
        for (const QString &name : names) {
            if (QString path = folder + u'/' + name; QFileInfo(path).isFile())
                return path;
        }
    }
    return {};
}

} // namespace

UsualPlaces::UsualPlaces(const Build &build)
{
    const QStringList prefixes = prefixesOf(build);
    const QString processor = QSysInfo::currentCpuArchitecture().replace(u"arm64"_s, u"aarch64"_s);
    m_programFolders = existing(prefixes, {u"bin"_s});
    m_libraryFolders =
        existing(prefixes, {u"lib"_s, u"lib64"_s, u"lib/%1-linux-gnu"_s.arg(processor), u"lib/intel64"_s});
}

QString UsualPlaces::find(const Package &package) const
{
    const QString name = package.name.toLower();
    if (name.contains(u'/'))
        return {};
    // An nvcc outside a toolkit's own folder is often a wrapper, whose prefix holds nothing else.
    if (name == u"cuda" || name == u"cudatoolkit")
        return firstFile(m_programFolders.filter(u"cuda"_s) + m_programFolders, {u"nvcc"_s});
    if (package.kind == PackageKind::Program)
        return firstFile(m_programFolders, {name});

    QStringList files{u"cmake/%1/%1Config.cmake"_s.arg(package.name), u"cmake/%1/%1-config.cmake"_s.arg(name)};
    // A library of that name is no answer to a search for a package file.
    if (!package.notFound.contains(package.name + u"_DIR"_s)) {
        static const QHash<QString, QString> otherStems{
            {u"tensorrt"_s, u"nvinfer"_s}, {u"mkl"_s, u"mkl_rt"_s}, {u"zlib"_s, u"z"_s}};
        const QString stem = otherStems.value(name, name);
        const QString library = stem.startsWith(u"lib") ? stem : u"lib"_s + stem;
        files += {library + u".so"_s, library + u".a"_s, library + u".dylib"_s};
    }
    return firstFile(m_libraryFolders, files);
}

} // namespace buildscope
