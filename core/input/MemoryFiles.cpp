#include "core/input/MemoryFiles.h"

#include "core/input/InputError.h"
#include "core/model/Wording.h"

namespace buildscope {

MemoryFiles::MemoryFiles(std::initializer_list<std::pair<QString, QByteArray>> files)
{
    for (const auto &[path, bytes] : files)
        add(path, bytes);
}

void MemoryFiles::add(const QString &path, const QByteArray &bytes, std::optional<qint64> modified)
{
    m_files.insert(path, {bytes, modified});
}

MemoryFiles MemoryFiles::beneath(const QString &folder) const
{
    MemoryFiles inner;
    for (const QString &path : pathsBeneath(folder))
        inner.m_files.insert(path, m_files.value(childPath(folder, path)));
    return inner;
}

bool MemoryFiles::contains(const QString &path) const
{
    return m_files.contains(path);
}

QStringList MemoryFiles::files(const QString &folder) const
{
    QStringList names = pathsBeneath(folder);
    names.removeIf([](const QString &path) { return path.contains(u'/'); });
    return names;
}

QStringList MemoryFiles::folders(const QString &folder) const
{
    QStringList names;
    for (const QString &path : pathsBeneath(folder)) {
        if (path.contains(u'/'))
            names.append(path.section(u'/', 0, 0));
    }
    names.removeDuplicates();
    names.sort();
    return names;
}

QByteArray MemoryFiles::read(const QString &path) const
{
    if (!contains(path))
        throw InputError{tr("%1 does not exist.").arg(path)};
    return m_files.value(path).bytes;
}

QByteArray MemoryFiles::peek(const QString &path, qint64 size) const
{
    return m_files.value(path).bytes.left(size);
}

std::optional<qint64> MemoryFiles::modified(const QString &path) const
{
    return m_files.value(path).modified;
}

QStringList MemoryFiles::pathsBeneath(const QString &folder) const
{
    const QString prefix = childPath(folder, {});
    QStringList paths;
    for (auto file = m_files.lowerBound(prefix); file != m_files.cend() && file.key().startsWith(prefix); ++file)
        paths.append(file.key().sliced(prefix.size()));
    return paths;
}

} // namespace buildscope
