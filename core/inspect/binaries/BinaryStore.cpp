#include "core/inspect/binaries/BinaryStore.h"

#include "core/model/Wording.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <sys/stat.h>

#include <cstdlib>
#include <memory>

namespace buildscope {
namespace {

ElfFile readBinaryAt(const QString &path, bool isRegular)
{
    // Opening a FIFO would block.
    if (!isRegular)
        return {.problem = tr("is not a regular file.")};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return {.isPermitted = false, .problem = tr("cannot be read: %1.").arg(file.errorString())};
    return readElfFile(file.handle());
}

} // namespace

const StoredBinary *BinaryStore::open(const QString &path)
{
    if (const auto known = m_byPath.constFind(path); known != m_byPath.constEnd())
        return *known;
    const StoredBinary *binary = isMounted(path) ? nullptr : openOnDisk(path);
    m_byPath.insert(path, binary);
    return binary;
}

bool BinaryStore::isFolder(const QString &path)
{
    auto known = m_isFolder.find(path);
    if (known == m_isFolder.end())
        known = m_isFolder.insert(path, QFileInfo(path).isDir());
    return *known;
}

std::optional<QString> BinaryStore::resolvedFolder(const QString &path)
{
    const QString whole = path.startsWith(u'/') ? path : QDir::currentPath() + u'/' + path;
    const QString clean = QDir::cleanPath(whole);
    if (!isFolder(isMounted(whole) ? clean : whole))
        return std::nullopt;
    if (isMounted(whole) || !whole.contains(u"/.."))
        return clean;
    // After a symbolic link, ".." is not the folder that the path spells.
    const std::unique_ptr<char, void (*)(void *)> real(realpath(QFile::encodeName(whole).constData(), nullptr), free);
    const QString realPath = QFile::decodeName(real.get());
    return realPath == clean || realPath == QFileInfo(clean).canonicalFilePath() ? clean : realPath;
}

const StoredBinary *BinaryStore::add(const QString &path, ElfFile elf)
{
    m_binaries.push_back({path, std::move(elf)});
    m_byPath.insert(path, &m_binaries.back());
    for (QString folder = path; isMounted(folder);) {
        folder.truncate(folder.lastIndexOf(u'/'));
        m_isFolder.insert(folder, true);
    }
    return &m_binaries.back();
}

const StoredBinary *BinaryStore::openOnDisk(const QString &path)
{
    struct stat status = {};
    if (stat(QFile::encodeName(path).constData(), &status) != 0)
        return nullptr;
    const std::pair<quint64, quint64> inode(status.st_dev, status.st_ino);
    if (!m_byInode.contains(inode))
        m_byInode.insert(inode, add(path, readBinaryAt(path, S_ISREG(status.st_mode))));
    return m_byInode.value(inode);
}

} // namespace buildscope
