#pragma once

#include "core/inspect/binaries/Loader.h"
#include "core/model/TargetGraph.h"

namespace buildscope {

/// A shared library by the path that a link command has for it.
struct LinkedLibrary {
    QString path;
    const StoredBinary *binary = nullptr;
};

/// The shared libraries that a build's targets were linked against.
class LinkedLibraries
{
public:
    LinkedLibraries(const TargetGraph &graph, QString buildFolder, BinaryStore &store);

    /// Also those of the libraries that the target links.
    QList<LinkedLibrary> of(NodeId target);
    /// Those in whose place the loader takes a file with other content.
    QList<ReplacedLibrary> replaced(const QList<LinkedLibrary> &linked, const LoadSet &set);

private:
    LinkedLibrary libraryOf(const Node &node, const Node &user);
    QStringList linkFoldersOf(const Node &target);
    bool haveSameContent(const StoredBinary *first, const StoredBinary *second);

    const TargetGraph &m_graph;
    QString m_buildFolder;
    BinaryStore &m_store;
    QHash<NodeId, LinkedLibrary> m_byNode;
    QHash<std::pair<const StoredBinary *, const StoredBinary *>, bool> m_isSame;
};

} // namespace buildscope
