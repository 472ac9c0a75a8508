#include "core/inspect/binaries/LinkedLibraries.h"

#include "core/inspect/binaries/BinaryList.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"

#include <QDir>
#include <QFile>

#include <algorithm>
#include <utility>

namespace buildscope {
namespace {

/// Stubs and a compiler's sysroot are only for linking, and a glibc-hwcaps folder holds the same library for a newer
/// processor.
bool isMeantToBeReplaced(const QString &linked, const LoadedObject &loaded)
{
    return containsAny(linked, {u"/stubs/", u"/sysroot/"})
           || isUnder(loaded.folder, parentFolder(linked) + u"/glibc-hwcaps"_s);
}

} // namespace

LinkedLibraries::LinkedLibraries(const TargetGraph &graph, QString buildFolder, BinaryStore &store)
    : m_graph(graph)
    , m_buildFolder(std::move(buildFolder))
    , m_store(store)
{
}

QList<LinkedLibrary> LinkedLibraries::of(NodeId target)
{
    QList<LinkedLibrary> libraries;
    QList<bool> isSeen(m_graph.size());
    for (QList<NodeId> waiting{target}; !waiting.isEmpty();) {
        const Node &user = m_graph.node(waiting.takeFirst());
        for (const Link &link : user.links) {
            if (link.kind == LinkKind::Order || std::exchange(isSeen[link.to], true))
                continue;
            waiting.append(link.to);
            const Node &node = m_graph.node(link.to);
            // What a bare name stands for depends on the target that links it.
            if (!m_byNode.contains(link.to) || node.kind == NodeKind::Unresolved)
                m_byNode.insert(link.to, libraryOf(node, user));
            if (const LinkedLibrary library = m_byNode.value(link.to); library.binary)
                libraries.append(library);
        }
    }
    return libraries;
}

QList<ReplacedLibrary> LinkedLibraries::replaced(const QList<LinkedLibrary> &linked, const LoadSet &set)
{
    QList<ReplacedLibrary> result;
    for (const LinkedLibrary &library : linked) {
        const QString &soname = library.binary->elf.soname;
        const LoadedObject *loaded = set.find(soname.isEmpty() ? baseName(library.path) : soname);
        if (!loaded || !loaded->binary || loaded->binary == library.binary || loaded->loadedBy < 0
            || std::ranges::find(result, loaded->name, &ReplacedLibrary::name) != result.end()) {
            continue;
        }
        if (!isMeantToBeReplaced(library.path, *loaded) && !haveSameContent(library.binary, loaded->binary))
            result.append({loaded->name, library.path});
    }
    return result;
}

LinkedLibrary LinkedLibraries::libraryOf(const Node &node, const Node &user)
{
    QStringList paths{fileOfNode(node, m_buildFolder)};
    if (node.kind == NodeKind::Unresolved) {
        const QString file = u"/lib%1.so"_s.arg(node.name.mid(node.name.startsWith(u"-l") ? 2 : 0));
        for (const QString &folder : linkFoldersOf(user))
            paths.append(folder + file);
    }
    for (const QString &path : std::as_const(paths)) {
        const StoredBinary *binary = baseName(path).contains(u".so") ? m_store.open(path) : nullptr;
        if (binary && binary->elf.isShared())
            return {path, binary};
    }
    return {};
}

/// Those of its -L flags and of its run path, where CMake puts the folders of link_directories().
QStringList LinkedLibraries::linkFoldersOf(const Node &target)
{
    QStringList folders;
    for (const QString &flag : target.linkFlags) {
        if (flag.startsWith(u"-L"))
            folders.append(QDir(m_buildFolder).filePath(flag.mid(2).trimmed()));
    }
    if (const StoredBinary *file = folders.isEmpty() ? m_store.open(fileOfNode(target, m_buildFolder)) : nullptr)
        folders = file->elf.runPath().split(u':');
    folders.removeIf([](const QString &folder) { return !isAbsolutePath(folder); });
    return folders;
}

bool LinkedLibraries::haveSameContent(const StoredBinary *first, const StoredBinary *second)
{
    if (const auto known = m_isSame.constFind({first, second}); known != m_isSame.constEnd())
        return *known;
    constexpr qint64 blockBytes = 1024 * 1024;
    QFile one(first->path);
    QFile other(second->path);
    bool isSame = one.size() == other.size() && one.open(QIODevice::ReadOnly) && other.open(QIODevice::ReadOnly);
    for (qint64 left = one.size(); isSame && left > 0; left -= blockBytes)
        isSame = one.read(blockBytes) == other.read(blockBytes);
    m_isSame.insert({first, second}, isSame);
    return isSame;
}

} // namespace buildscope
