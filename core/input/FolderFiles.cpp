#include "core/input/FolderFiles.h"

#include "core/input/InputError.h"
#include "core/input/Limits.h"
#include "core/model/Wording.h"

#include <QDateTime>
#include <QDir>
#include <QFile>

namespace buildscope {
namespace {

InputError tooLarge(const QString &name)
{
    return {tr("%1 is larger than the limit of %2 MiB. Cut out the part that holds the configure, and open that.")
                .arg(name, QString::number(limits::fileBytes / limits::mebibyte))};
}

QStringList entries(const QString &folder, QDir::Filters kind)
{
    return folder.isEmpty() ? QStringList() : QDir(folder).entryList(kind | QDir::Hidden, QDir::Name);
}

} // namespace

FolderFiles::FolderFiles(QString root)
    : m_root(std::move(root))
{
}

bool FolderFiles::contains(const QString &path) const
{
    return QFileInfo(locate(path)).isFile();
}

QStringList FolderFiles::files(const QString &folder) const
{
    return entries(locate(folder), QDir::Files);
}

QStringList FolderFiles::folders(const QString &folder) const
{
    return entries(locate(folder), QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks);
}

QByteArray FolderFiles::read(const QString &path) const
{
    const QString located = locate(path);
    if (located.isEmpty())
        throw InputError{tr("%1 lies outside the folder that was opened, so it was not read.").arg(path)};
    return readFile(located);
}

QByteArray FolderFiles::peek(const QString &path, qint64 size) const
{
    QFile file(locate(path));
    return contains(path) && file.open(QIODevice::ReadOnly) ? file.read(size) : QByteArray();
}

std::optional<qint64> FolderFiles::modified(const QString &path) const
{
    const QFileInfo info(locate(path));
    return info.exists() ? std::optional(info.lastModified().toMSecsSinceEpoch()) : std::nullopt;
}

QString FolderFiles::locate(const QString &path) const
{
    const auto confined = confinedPath(path);
    return confined ? QDir(m_root).filePath(*confined) : QString();
}

QByteArray readFile(const QString &path)
{
    const QFileInfo info(path);
    if (!info.exists() && info.isSymLink())
        throw InputError{tr("%1 is a link that leads to no file.").arg(path)};
    if (!info.exists())
        throw InputError{tr("%1 does not exist. Check the path.").arg(path)};
    if (!info.isFile())
        throw InputError{tr("%1 is not a regular file. To read from a pipe, give - as the path.").arg(path)};
    if (info.size() > limits::fileBytes)
        throw tooLarge(path);

    // Only the size seen now is read, so a log that is still growing cannot pass the limit.
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(info.size()) : QByteArray();
    if (file.error() != QFile::NoError)
        throw InputError{tr("%1 cannot be read: %2.").arg(path, file.errorString())};
    return bytes;
}

QByteArray readStandardInput()
{
    const QString name = tr("Standard input");
    QFile stream;
    if (!stream.open(stdin, QIODevice::ReadOnly))
        throw InputError{tr("%1 cannot be read: %2.").arg(name, stream.errorString())};
    QByteArray bytes;
    for (QByteArray block; !(block = stream.read(limits::mebibyte)).isEmpty();) {
        if (bytes.size() + block.size() > limits::fileBytes)
            throw tooLarge(name);
        bytes.append(block);
    }
    return bytes;
}

} // namespace buildscope
