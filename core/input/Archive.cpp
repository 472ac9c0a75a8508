#include "core/input/Archive.h"

#include "core/input/InputError.h"
#include "core/input/Limits.h"
#include "core/input/LocalPath.h"
#include "core/input/SourceKind.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <array>
#include <memory>

namespace buildscope {
namespace {

constexpr qsizetype blockBytes = 65536;
constexpr qsizetype binaryHeadBytes = 2048;

/// One pass over an archive's entries, within the limits.
class ArchivePass
{
public:
    ArchivePass(const QString &name, const QByteArray &bytes, const Progress &progress)
        : m_name(name)
        , m_progress(progress)
    {
        for (const auto support :
             {archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
              archive_read_support_filter_zstd, archive_read_support_format_zip, archive_read_support_format_tar,
              archive_read_support_format_raw}) {
            support(m_archive.get());
        }
        check(archive_read_open_memory(m_archive.get(), bytes.constData(), static_cast<size_t>(bytes.size())));
    }

    bool nextEntry()
    {
        if (!m_damage.isEmpty() || !check(archive_read_next_header(m_archive.get(), &m_entry)))
            return false;
        if (++m_entries > limits::archiveEntries)
            refuse(tr("more than the limit of %1 entries").arg(limits::archiveEntries));
        if (archive_entry_size(m_entry) > limits::unpackedBytes - m_unpacked)
            refuseSize();
        return true;
    }

    /// Empty at the end of the entry.
    QByteArrayView nextBlock()
    {
        m_progress.stopIfCancelled();
        m_block.resize(blockBytes);
        const la_ssize_t size = archive_read_data(m_archive.get(), m_block.data(), blockBytes);
        if (size < 0) {
            check(ARCHIVE_FATAL);
            return {};
        }
        m_unpacked += size;
        if (m_unpacked > limits::unpackedBytes)
            refuseSize();
        return {m_block.constData(), size};
    }

    /// libarchive takes any bytes at all for one "raw" entry.
    bool isRaw() const { return archive_format(m_archive.get()) == ARCHIVE_FORMAT_RAW; }
    bool isCompressed() const { return archive_filter_code(m_archive.get(), 0) > ARCHIVE_FILTER_NONE; }
    bool isFile() const { return archive_entry_filetype(m_entry) == AE_IFREG && !archive_entry_hardlink(m_entry); }
    bool isEncrypted() const { return archive_entry_is_encrypted(m_entry) != 0; }
    qint64 modified() const { return archive_entry_mtime(m_entry) * qint64(1000); }
    const QString &damage() const { return m_damage; }

    QString path() const
    {
        return isRaw() ? baseName(m_name).section(u'.', 0, m_name.contains(u'.') ? -2 : -1)
                       : decodedPath(archive_entry_pathname(m_entry));
    }

private:
    bool check(int status)
    {
        if (status < ARCHIVE_WARN)
            m_damage = QString::fromUtf8(archive_error_string(m_archive.get())).trimmed() + u'.';
        return status == ARCHIVE_OK || status == ARCHIVE_WARN;
    }

    [[noreturn]] void refuseSize() const
    {
        refuse(tr("more than the limit of %1 MiB when unpacked").arg(limits::unpackedBytes / limits::mebibyte));
    }

    [[noreturn]] void refuse(const QString &excess) const
    {
        throw InputError{tr("%1 holds %2. Run \"buildscope-cli pack\" on the build, which takes only the files that "
                            "matter.")
                             .arg(m_name, excess)};
    }

    QString m_name;
    const Progress &m_progress;
    std::unique_ptr<archive, int (*)(archive *)> m_archive{archive_read_new(), archive_read_free};
    archive_entry *m_entry = nullptr;
    QByteArray m_block;
    QString m_damage;
    qint64 m_entries = 0;
    qint64 m_unpacked = 0;
};

/// Sizes in headers can lie, and gzip has none, so only unpacking tells. This pass keeps nothing.
bool isArchiveWithinLimits(ArchivePass pass)
{
    while (pass.nextEntry()) {
        if (pass.isRaw() && !pass.isCompressed())
            return false;
        while (!pass.isEncrypted() && !pass.nextBlock().isEmpty()) { }
    }
    return true;
}

bool startsArchive(const QByteArray &bytes)
{
    constexpr std::array marks{"PK\3\4", "\x1F\x8B", "BZh9", "\3757zXZ", "\x28\xB5\x2F\xFD", "7z\xBC\xAF"};
    constexpr qsizetype tarMarkAt = 257;
    return std::ranges::any_of(marks, [&bytes](const char *mark) { return bytes.startsWith(mark); })
           || (bytes.mid(tarMarkAt, 5) == "ustar" && bytes.first(tarMarkAt).contains('\0'));
}

void takeEntry(ArchivePass &pass, const QString &path, Unpacked &unpacked)
{
    QByteArray bytes = pass.nextBlock().toByteArray();
    if (startsArchive(bytes)) {
        unpacked.innerArchives.append(path);
        return;
    }
    if (!bytes.startsWith("# ninjadeps\n") && isBinary(SourceText::fromBytes({}, bytes.left(binaryHeadBytes))))
        return;
    for (QByteArrayView block; !(block = pass.nextBlock()).isEmpty();)
        bytes.append(block);
    unpacked.files.add(path, bytes, pass.isRaw() ? std::nullopt : std::optional(pass.modified()));
}

} // namespace

std::optional<Unpacked> unpackArchive(const QString &name, const QByteArray &bytes, const Progress &progress)
{
    if (bytes.isEmpty() || !isArchiveWithinLimits({name, bytes, progress}))
        return std::nullopt;
    progress.step(tr("Unpacking %1").arg(name));
    Unpacked unpacked;
    ArchivePass pass(name, bytes, progress);
    QStringList outside;
    QStringList encrypted;
    while (pass.nextEntry()) {
        const std::optional<QString> path = confinedPath(pass.path());
        if (!path || path->count(u'/') > limits::folderDepth)
            outside.append(elided(pass.path(), 80));
        else if (pass.isEncrypted())
            encrypted.append(elided(*path, 80));
        else if (pass.isFile() && !path->isEmpty())
            takeEntry(pass, *path, unpacked);
    }
    if (!encrypted.isEmpty()) {
        unpacked.issues.append({tr("%1 is encrypted, so %2 cannot be read. Unpack it with its password, and open that.")
                                    .arg(name, listed(encrypted))});
    }
    if (!outside.isEmpty()) {
        unpacked.issues.append(
            {tr("Entries of %1 that lead out of it or lie more than %2 folders deep were skipped: %3")
                 .arg(name, QString::number(limits::folderDepth), listed(outside))});
    }
    if (!pass.damage().isEmpty())
        unpacked.issues.append({tr("%1 is cut off or damaged: %2").arg(name, pass.damage())});
    return unpacked;
}

} // namespace buildscope
