#include "core/inspect/binaries/Loader.h"

#include "core/model/ForeignPath.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <utility>

// The loader works breadth-first: the names that the program needs, and then those of each library in the order in
// which they were loaded. A name under which an object is loaded already takes that object. A name with a slash is a
// path. Any other is looked for in
//
//  1. the RPATH of the object that asks, then that of the object that loaded this one, and so on up to the program;
//     but none of these if the object that asks has a RUNPATH,
//  2. LD_LIBRARY_PATH,
//  3. the RUNPATH of the object that asks, and of no other,
//  4. /etc/ld.so.cache,
//  5. the default folders.
//
// The loader stops at the first file that fits. Here the search goes on, to list the copies that lost.

namespace buildscope {
namespace {

using Result = SearchStep::Result;

bool isSettled(const LoadedObject &object)
{
    return object.binary || std::ranges::find(object.steps, Result::Invalid, &SearchStep::result) != object.steps.end();
}

Result verdictOn(const ElfFile &candidate, const ElfFile &root)
{
    if (!candidate.isPermitted)
        return Result::Unreadable;
    if (candidate.format == BinaryFormat::Elf && !candidate.machine.name.isEmpty()
        && candidate.machine.name != root.machine.name) {
        return Result::OtherMachine;
    }
    return candidate.isShared() ? Result::Taken : Result::Invalid;
}

} // namespace

const LoadedObject *LoadSet::find(const QString &name) const
{
    return indexByName.contains(name) ? &objects.at(indexByName.value(name)) : nullptr;
}

bool LoadSet::isComplete() const
{
    return std::ranges::all_of(objects, [](const LoadedObject &object) { return object.binary != nullptr; });
}

Loader::Loader(BinaryStore &store, const LoaderSettings &settings)
    : m_store(store)
    , m_settings(settings)
    , m_interpreter(settings.interpreter)
    , m_builtIn(m_interpreter)
{
}

LoadSet Loader::load(const StoredBinary &root)
{
    const ElfFile &elf = root.elf;
    const bool isProgram = elf.kind == BinaryKind::Program;
    const QString interpreter = isProgram && m_store.open(elf.interpreter) ? elf.interpreter : m_settings.interpreter;
    if (std::exchange(m_interpreter, interpreter) != interpreter)
        m_builtIn = LoaderFolders(interpreter);

    // A program's $ORIGIN has its links resolved. That of a library is the folder where it was found.
    const QString realPath = isProgram ? QFileInfo(root.path).canonicalFilePath() : QString();
    m_set = {{{root.path, &root, parentFolder(realPath.isEmpty() ? root.path : realPath)}}, {{elf.soname, 0}}};
    for (const QString &name : elf.needed.isEmpty() ? QStringList() : m_settings.preloaded) {
        if (search(name, 0).binary) // The loader goes on without one that is missing.
            require(name, 0);
    }
    for (int index = 0; index < m_set.objects.size(); ++index) {
        const StoredBinary *binary = m_set.objects.at(index).binary;
        for (const QString &name : binary ? binary->elf.needed : QStringList())
            require(name, index);
    }
    return m_set;
}

QStringList Loader::runPathFolders(const LoadedObject &object)
{
    QStringList paths;
    for (const Folder &each : folders(object.binary->elf.runPath(), object.folder))
        paths += each.places;
    return paths;
}

void Loader::require(const QString &name, int asker)
{
    if (m_set.indexByName.contains(name))
        return;
    const LoadedObject object = search(name, asker);
    const auto same = object.binary
                          ? std::ranges::find(std::as_const(m_set.objects), object.binary, &LoadedObject::binary)
                          : m_set.objects.cend();
    const auto index = static_cast<int>(same - m_set.objects.cbegin());
    if (index == m_set.objects.size())
        m_set.objects.append(object);
    m_set.indexByName.insert(name, index);
    if (object.binary && !m_set.indexByName.contains(object.binary->elf.soname))
        m_set.indexByName.insert(object.binary->elf.soname, index);
}

LoadedObject Loader::search(const QString &name, int asker)
{
    LoadedObject object{.name = name, .loadedBy = asker};
    const LoadedObject &user = m_set.objects.at(asker);
    const ElfFile &elf = user.binary->elf;
    const StoredBinary *interpreter = m_store.open(m_interpreter);
    const QString path = interpreter && name == interpreter->elf.soname ? m_interpreter : expanded(name, user.folder);
    if (path.contains(u'/')) {
        const Folder parent = folder(path.left(path.lastIndexOf(u'/') + 1));
        if (parent.places.isEmpty() || !tryFile(object, SearchRoute::Path, parent.path + u'/' + baseName(path)))
            object.steps.append({SearchRoute::Path, Result::Absent, parent.path});
        return object;
    }

    for (int index = elf.runpath ? -1 : asker; index >= 0; index = m_set.objects.at(index).loadedBy) {
        const LoadedObject &ancestor = m_set.objects.at(index);
        searchFolders(object, SearchRoute::Rpath,
                      folders(ancestor.binary->elf.rpath.value_or(QString()), ancestor.folder));
    }
    searchFolders(object, SearchRoute::Environment,
                  folders(QString(m_settings.libraryPath).replace(u';', u':'), m_set.objects.first().folder));
    searchFolders(object, SearchRoute::Runpath, folders(elf.runpath.value_or(QString()), user.folder));
    searchCache(object, elf.skipsDefaultFolders);
    if (!elf.skipsDefaultFolders)
        searchFolders(object, SearchRoute::Default, folders(m_builtIn.defaults.join(u':'), {}));
    return object;
}

void Loader::searchFolders(LoadedObject &object, SearchRoute route, const QList<Folder> &folders)
{
    for (const Folder &each : folders) {
        bool isThere = false;
        for (const QString &place : each.places)
            isThere = tryFile(object, route, place + u'/' + object.name) || isThere;
        const SearchStep absent{route, Result::Absent, each.path};
        if (!isThere && !isSettled(object) && !object.steps.contains(absent))
            object.steps.append(absent);
    }
}

void Loader::searchCache(LoadedObject &object, bool skipsDefaultFolders)
{
    const qint32 flags = m_set.objects.first().binary->elf.machine.cacheFlags;
    const QList<LoaderCache::Entry> entries = m_settings.cache.find(object.name, flags);
    QStringList paths;
    for (const QString &subfolder : m_settings.subfolders + QStringList(QString())) {
        for (const LoaderCache::Entry &entry : entries) {
            if (entry.needsCapabilities != subfolder.isEmpty() && parentFolder(entry.path).endsWith(subfolder))
                paths.append(entry.path);
        }
    }
    // The loader tries only the best entry, and goes on to the default folders if that one is of no use.
    const QString best = paths.value(0);
    const bool isRefused = skipsDefaultFolders && std::ranges::any_of(m_builtIn.defaults, [&](const QString &each) {
                               return isUnder(best, each);
                           });
    if ((best.isEmpty() || isRefused || !tryFile(object, SearchRoute::Cache, best)) && !isSettled(object))
        object.steps.append({SearchRoute::Cache, Result::Absent, u"/etc/ld.so.cache"_s});
    for (const QString &path : isSettled(object) ? paths.mid(1) : QStringList())
        tryFile(object, SearchRoute::Cache, path);
}

/// Returns whether there is such a file.
bool Loader::tryFile(LoadedObject &object, SearchRoute route, const QString &path)
{
    const StoredBinary *candidate = m_store.open(path);
    if (!candidate)
        return false;
    const bool isListed = std::ranges::any_of(object.steps, [&](const SearchStep &step) {
        return step.result != Result::Absent && m_store.open(step.path) == candidate;
    });
    const Result result = verdictOn(candidate->elf, m_set.objects.first().binary->elf);
    if (isListed || (isSettled(object) && result != Result::Taken))
        return true;
    object.steps.append({route, isSettled(object) ? Result::Hidden : result, path});
    if (object.steps.last().result == Result::Taken) {
        object.binary = candidate;
        object.folder = parentFolder(path);
    }
    return true;
}

QList<Loader::Folder> Loader::folders(const QString &list, const QString &origin)
{
    QList<Folder> result;
    // An empty list is nothing, but an empty element is the working folder.
    for (const QString &element : list.isEmpty() ? QStringList() : list.split(u':'))
        result.append(folder(expanded(element, origin)));
    return result;
}

Loader::Folder Loader::folder(const QString &path)
{
    if (const auto known = m_folders.constFind(path); known != m_folders.constEnd())
        return *known;
    const std::optional<QString> resolved = m_store.resolvedFolder(path);
    Folder result{resolved.value_or(QDir::cleanPath(path))};
    if (resolved) {
        for (const QString &subfolder : m_settings.subfolders) {
            if (m_store.isFolder(*resolved + u'/' + subfolder.section(u'/', 0, 0))
                && m_store.isFolder(*resolved + u'/' + subfolder)) {
                result.places.append(*resolved + u'/' + subfolder);
            }
        }
        result.places.append(*resolved);
    }
    m_folders.insert(path, result);
    return result;
}

QString Loader::expanded(const QString &text, const QString &origin) const
{
    if (!text.contains(u'$'))
        return text;
    static const QRegularExpression token(uR"(\$(?|\{(ORIGIN|LIB|PLATFORM)\}|(ORIGIN|LIB|PLATFORM)\b))"_s);
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
        const QStringView name = match.capturedView(1);
        result += text.mid(done, match.capturedStart() - done);
        result += name == u"ORIGIN" ? origin : name == u"LIB" ? m_builtIn.lib : m_settings.platform;
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

} // namespace buildscope
