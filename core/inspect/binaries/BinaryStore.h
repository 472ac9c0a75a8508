#pragma once

#include "core/inspect/binaries/ElfFile.h"

#include <QHash>

#include <deque>

namespace buildscope {

/// A file, and the first path by which it was reached.
struct StoredBinary {
    QString path;
    ElfFile elf;
};

/// This machine's files as the loader meets them. Each is read once, however many paths lead to it, so two paths name
/// the same file exactly if they give the same pointer.
class BinaryStore
{
public:
    /// Null if nothing is there.
    const StoredBinary *open(const QString &path);
    bool isFolder(const QString &path);
    /// An absolute path without "." and "..", or nothing if the folder does not exist.
    std::optional<QString> resolvedFolder(const QString &path);

    /// Makes an archive look like a folder, which holds what is then added beneath its path.
    void mount(const QString &archivePath) { m_mountPoint = archivePath + u'/'; }
    const StoredBinary *add(const QString &path, ElfFile elf);

private:
    bool isMounted(const QString &path) const { return !m_mountPoint.isEmpty() && path.startsWith(m_mountPoint); }
    const StoredBinary *openOnDisk(const QString &path);

    std::deque<StoredBinary> m_binaries;
    QHash<QString, const StoredBinary *> m_byPath;
    QHash<std::pair<quint64, quint64>, const StoredBinary *> m_byInode;
    QHash<QString, bool> m_isFolder;
    QString m_mountPoint;
};

} // namespace buildscope
