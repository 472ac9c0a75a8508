#pragma once

#include <QByteArray>
#include <QStringList>

#include <optional>

namespace buildscope {

/// Read-only files under one root: a folder, an archive or memory. Paths are relative, with forward slashes; one that
/// leads out of the root does not exist.
class FileSet
{
public:
    virtual ~FileSet() = default;

    /// Whether there is a regular file at this path.
    virtual bool contains(const QString &path) const = 0;
    /// The sorted names of the regular files directly in a folder; the root is "".
    virtual QStringList files(const QString &folder) const = 0;
    virtual QStringList folders(const QString &folder) const = 0;
    /// Throws InputError, which names the file and the cause.
    virtual QByteArray read(const QString &path) const = 0;
    /// The first bytes, or none if the file cannot be read.
    virtual QByteArray peek(const QString &path, qint64 size) const = 0;
    /// Milliseconds since 1970, where the set knows.
    virtual std::optional<qint64> modified(const QString &path) const = 0;
    /// A sentence on each file or folder that was asked for and is there, but could not be reached.
    virtual QStringList obstacles() const { return {}; }
};

/// The path without "." and "..", or nothing when it is absolute or leads out of the root.
std::optional<QString> confinedPath(const QString &path);

/// `folder/name`, or the name alone at the root.
QString childPath(const QString &folder, const QString &name);

} // namespace buildscope
