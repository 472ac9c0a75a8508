#include "core/inspect/binaries/Wheel.h"

#include "core/input/FileSet.h"
#include "core/input/InputError.h"
#include "core/input/Limits.h"
#include "core/model/Wording.h"

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryFile>

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <memory>

namespace buildscope {
namespace {

constexpr qint64 mostWheelBytes = 8192 * limits::mebibyte;

/// One pass over a zip archive on disk, by its central directory.
class ZipEntries
{
public:
    explicit ZipEntries(const QString &path)
    {
        archive_read_support_format_zip_seekable(m_archive.get());
        m_isOpen =
            archive_read_open_filename(m_archive.get(), QFile::encodeName(path).constData(), 65536) == ARCHIVE_OK;
    }

    bool next()
    {
        const int status = m_isOpen ? archive_read_next_header(m_archive.get(), &m_entry) : ARCHIVE_FATAL;
        return status == ARCHIVE_OK || status == ARCHIVE_WARN;
    }

    QString path() const { return QString::fromUtf8(archive_entry_pathname(m_entry)); }
    qint64 size() const { return archive_entry_size(m_entry); }
    const QString &damage() const { return m_damage; }

    /// Empty at the end of the entry.
    QByteArray read(qsizetype size)
    {
        QByteArray bytes(size, Qt::Uninitialized);
        const la_ssize_t count = archive_read_data(m_archive.get(), bytes.data(), static_cast<size_t>(size));
        if (count < 0)
            m_damage = QString::fromUtf8(archive_error_string(m_archive.get())).trimmed();
        bytes.resize(std::max<qsizetype>(count, 0));
        return bytes;
    }

private:
    std::unique_ptr<archive, int (*)(archive *)> m_archive{archive_read_new(), archive_read_free};
    archive_entry *m_entry = nullptr;
    bool m_isOpen = false;
    QString m_damage;
};

bool isDistInfoFile(const QString &path, QStringView name)
{
    return path.count(u'/') == 1 && path.endsWith(u".dist-info/"_s + name.toString());
}

void checkWheelLimits(const QString &path)
{
    qint64 bytes = 0;
    qint64 count = 0;
    for (ZipEntries entries(path); entries.next();) {
        bytes += std::clamp<qint64>(entries.size(), 0, mostWheelBytes + 1);
        if (bytes > mostWheelBytes || ++count > limits::archiveEntries) {
            throw InputError{
                tr("%1 holds more than the limit of %2 MiB or %3 entries. Install it, and open the "
                   "package's folder.")
                    .arg(path, grouped(mostWheelBytes / limits::mebibyte), grouped(limits::archiveEntries))};
        }
    }
}

QStringList requirementsIn(const QByteArray &metadata)
{
    static const QRegularExpression line(uR"(^Requires-Dist: *([\w.-]+)(?!.*\bextra\b))"_s,
                                         QRegularExpression::MultilineOption);
    QStringList names;
    for (const QRegularExpressionMatch &match : line.globalMatch(QString::fromUtf8(metadata)))
        names.append(match.captured(1));
    names.removeDuplicates();
    return names;
}

ElfFile unpackBinary(ZipEntries &entries, QByteArray block, const Progress &progress)
{
    QTemporaryFile file;
    bool isWritten = file.open();
    // The stated size was checked against the limit, and the data may be longer than it says.
    for (; isWritten && !block.isEmpty() && file.pos() < entries.size(); block = entries.read(limits::mebibyte)) {
        progress.stopIfCancelled();
        isWritten = file.write(block) == block.size();
    }
    if (!isWritten || !file.flush())
        throw InputError{
            tr("%1 cannot be unpacked into a temporary file: %2.").arg(entries.path(), file.errorString())};
    return readElfFile(file.handle());
}

} // namespace

bool isWheel(const QString &path)
{
    for (ZipEntries entries(path); entries.next();) {
        if (isDistInfoFile(entries.path(), u"WHEEL"))
            return true;
    }
    return false;
}

Wheel readWheel(const QString &path, BinaryStore &store, const Progress &progress)
{
    static const QRegularExpression installedAtTop(uR"(^[^/]+\.data/(platlib|purelib)/)"_s);
    checkWheelLimits(path);
    store.mount(path);
    Wheel wheel;
    ZipEntries entries(path);
    while (entries.next()) {
        const std::optional<QString> name = confinedPath(entries.path().remove(installedAtTop));
        if (!name)
            continue;
        if (isDistInfoFile(*name, u"METADATA")) {
            wheel.requirements = requirementsIn(entries.read(limits::mebibyte));
        } else if (const QByteArray start = entries.read(binaryStartBytes);
                   binaryFormatOf(start) != BinaryFormat::None) {
            progress.step(tr("Unpacking %1").arg(*name));
            wheel.binaries.append(store.add(path + u'/' + *name, unpackBinary(entries, start, progress)));
        }
    }
    wheel.damage = entries.damage();
    return wheel;
}

} // namespace buildscope
