#pragma once

#include "core/input/FileSet.h"

namespace buildscope {

/// A folder on this machine. FIFOs, devices and dangling links in it are not files.
class FolderFiles : public FileSet
{
public:
    explicit FolderFiles(QString root);

    bool contains(const QString &path) const override;
    QStringList files(const QString &folder) const override;
    QStringList folders(const QString &folder) const override;
    QByteArray read(const QString &path) const override;
    QByteArray peek(const QString &path, qint64 size) const override;
    std::optional<qint64> modified(const QString &path) const override;

private:
    /// Empty when the path leads out of the root.
    QString locate(const QString &path) const;

    QString m_root;
};

/// Reads a regular file whole. Throws InputError, which names the file and the cause.
QByteArray readFile(const QString &path);

/// Reads standard input to its end, or throws InputError at the limit of a file's size.
QByteArray readStandardInput();

} // namespace buildscope
