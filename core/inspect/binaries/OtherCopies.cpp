#include "core/inspect/binaries/OtherCopies.h"

#include "core/inspect/UsualPlaces.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"

#include <QDir>

namespace buildscope {
namespace {

constexpr qsizetype mostCopies = 5;

QStringList subfoldersOf(const QString &folder)
{
    constexpr qsizetype most = 1000;
    QStringList paths;
    for (const QString &name : QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot).mid(0, most))
        paths.append(folder + u'/' + name);
    return paths;
}

/// Its subfolders, and those of the prefix if it is a prefix's "bin" or "lib".
QStringList foldersNear(const QString &folder)
{
    QStringList near = subfoldersOf(folder);
    if (isOneOf(baseName(folder), {u"bin", u"sbin", u"libexec", u"lib", u"lib64"}))
        near += subfoldersOf(parentFolder(folder));
    QStringList folders = near;
    for (const QString &each : std::as_const(near))
        folders << each + u"/lib"_s << each + u"/lib64"_s;
    return folders;
}

/// Wheels keep their libraries in "PACKAGE/lib", "PACKAGE.libs" or "NAMESPACE/PACKAGE/lib".
QStringList foldersOfPythonPackages(const QString &path)
{
    const qsizetype end = (path + u'/').lastIndexOf(u"-packages/");
    if (end < 0)
        return {};
    QStringList folders;
    for (const QString &package : subfoldersOf(path.left(end) + u"-packages"_s)) {
        folders << package << package + u"/lib"_s;
        if (!QFileInfo::exists(package + u"/lib"_s) && !package.endsWith(u"-info")) {
            for (const QString &part : subfoldersOf(package))
                folders.append(part + u"/lib"_s);
        }
    }
    return folders;
}

} // namespace

OtherCopies::OtherCopies(const Build &build, const BinaryList &list, BinaryStore &store, const LoaderCache &cache)
    : m_build(build)
    , m_list(list)
    , m_store(store)
    , m_cache(cache)
{
}

void OtherCopies::find(LibrarySearch &search, const ElfMachine &machine, QStringList folders)
{
    const QString name = baseName(search.name);
    const QString stem = name.left(name.lastIndexOf(u".so")) + u".so."_s;
    for (const SearchStep &step : std::as_const(search.steps)) {
        if (step.result == SearchStep::Result::Absent && step.route < SearchRoute::Cache)
            folders.append(step.path);
    }
    folders += likelyFolders();
    folders.removeDuplicates();
    // A stub can be linked against, but does not run.
    folders.removeIf([this](const QString &folder) { return folder.endsWith(u"/stubs") || !m_store.isFolder(folder); });

    QList<const StoredBinary *> seen;
    const auto take = [&](QStringList &paths, const QString &path) {
        const StoredBinary *binary = paths.size() < mostCopies ? m_store.open(path) : nullptr;
        if (binary && binary->elf.isShared() && binary->elf.machine.name == machine.name && !seen.contains(binary)) {
            seen.append(binary);
            paths.append(path);
        }
    };
    for (const QString &folder : std::as_const(folders))
        take(search.elsewhere, folder + u'/' + name);
    if (!search.elsewhere.isEmpty())
        return;
    for (const QString &folder : std::as_const(folders)) {
        for (const QString &other : namesLike(folder, stem))
            take(search.otherVersions, folder + u'/' + other);
    }
    for (const QString &path : m_cache.pathsOfNamesStartingWith(stem, machine.cacheFlags))
        take(search.otherVersions, path);
}

const QStringList &OtherCopies::likelyFolders()
{
    if (m_likelyFolders)
        return *m_likelyFolders;
    QStringList folders;
    for (const StoredBinary *binary : m_list.binaries)
        folders.append(parentFolder(binary->path));
    folders += foldersNear(m_list.input == BuildBinaries::Input::File ? parentFolder(m_list.path) : m_list.path);
    folders += foldersOfPythonPackages(m_list.path);
    if (const QString conda = qEnvironmentVariable("CONDA_PREFIX"); !conda.isEmpty())
        folders.append(conda + u"/lib"_s);
    folders += UsualPlaces(m_build).libraryFolders();
    folders.removeDuplicates();
    return m_likelyFolders.emplace(folders);
}

QStringList OtherCopies::namesLike(const QString &folder, const QString &start)
{
    if (!m_librariesByFolder.contains(folder))
        m_librariesByFolder.insert(folder, QDir(folder).entryList({u"*.so.*"_s}, QDir::Files, QDir::Name));
    QStringList names = m_librariesByFolder.value(folder).filter(start);
    names.removeIf([&start](const QString &name) { return !name.startsWith(start); });
    return names;
}

} // namespace buildscope
