#pragma once

#include "core/input/FileSet.h"

#include <QMap>

namespace buildscope {

/// Files held in memory: an archive's contents, standard input, the clipboard, a test's strings.
class MemoryFiles : public FileSet
{
public:
    MemoryFiles() = default;
    MemoryFiles(std::initializer_list<std::pair<QString, QByteArray>> files);

    void add(const QString &path, const QByteArray &bytes, std::optional<qint64> modified = {});
    QStringList paths() const { return m_files.keys(); }
    /// The files beneath a folder, with that folder as their root.
    MemoryFiles beneath(const QString &folder) const;

    bool contains(const QString &path) const override;
    QStringList files(const QString &folder) const override;
    QStringList folders(const QString &folder) const override;
    QByteArray read(const QString &path) const override;
    QByteArray peek(const QString &path, qint64 size) const override;
    std::optional<qint64> modified(const QString &path) const override;

private:
    struct File {
        QByteArray bytes;
        std::optional<qint64> modified;
    };

    QStringList pathsBeneath(const QString &folder) const;

    QMap<QString, File> m_files;
};

} // namespace buildscope
