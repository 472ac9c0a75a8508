#pragma once

#include "core/input/FileSet.h"
#include "core/input/InputError.h"

#include <QMap>

#include <filesystem>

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
    QStringList obstacles() const override { return m_obstacles.values(); }

private:
    /// Empty when the path leads out of the root.
    QString locate(const QString &path) const;
    QStringList entries(const QString &folder, std::filesystem::file_type type) const;
    void noteObstacle(const QString &path, std::error_code error) const;

    QString m_root;
    mutable QMap<QString, QString> m_obstacles; ///< By path.
};

/// Reads a regular file whole. Throws InputError, which names the file and the cause.
QByteArray readFile(const QString &path);

/// The error for an input that is past the limit of a file's size.
InputError tooLarge(const QString &name);

} // namespace buildscope
