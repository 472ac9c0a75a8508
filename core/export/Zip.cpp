#include "core/export/Zip.h"

#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <new>

namespace buildscope {
namespace {

la_ssize_t appendBlock(archive * /*writer*/, void *zip, const void *block, size_t size)
{
    static_cast<QByteArray *>(zip)->append(static_cast<const char *>(block), static_cast<qsizetype>(size));
    return static_cast<la_ssize_t>(size);
}

/// Nothing but a want of memory makes writing into memory fail.
void check(la_ssize_t status)
{
    if (status < ARCHIVE_WARN)
        throw std::bad_alloc();
}

} // namespace

QByteArray zipOf(const MemoryFiles &files)
{
    QByteArray zip;
    const std::unique_ptr<archive, int (*)(archive *)> writer(archive_write_new(), archive_write_free);
    check(archive_write_set_format_zip(writer.get()));
    check(archive_write_set_bytes_in_last_block(writer.get(), 1));
    check(archive_write_open(writer.get(), &zip, nullptr, appendBlock, nullptr));
    for (const QString &path : files.paths()) {
        const QByteArray bytes = files.read(path);
        const std::unique_ptr<archive_entry, void (*)(archive_entry *)> entry(archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), path.toUtf8().constData());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), bytes.size());
        if (const auto modified = files.modified(path))
            archive_entry_set_mtime(entry.get(), *modified / 1000, 0);
        check(archive_write_header(writer.get(), entry.get()));
        check(archive_write_data(writer.get(), bytes.constData(), static_cast<size_t>(bytes.size())));
    }
    check(archive_write_close(writer.get()));
    return zip;
}

} // namespace buildscope
