#include "core/inspect/binaries/LoaderCache.h"

#include <QtEndian>

namespace buildscope {

LoaderCache::LoaderCache(QByteArray bytes)
    : m_bytes(std::move(bytes))
{
    constexpr qint64 headerBytes = 48;
    constexpr qint64 recordBytes = 24;
    // The numbers are in the byte order of the machine.
    const auto wordAt = [this](qint64 offset) { return qint64(qFromUnaligned<quint32>(m_bytes.constData() + offset)); };

    // Before glibc 2.32, a table in an older format came first.
    const bool hasOldTable = m_bytes.startsWith("ld.so-1.7.0") && m_bytes.size() >= 16;
    const qint64 start = hasOldTable ? (16 + 12 * wordAt(12) + 7) / 8 * 8 : 0;
    if (start + headerBytes > m_bytes.size() || m_bytes.mid(start, 20) != "glibc-ld.so.cache1.1")
        return;
    const qint64 end = start + headerBytes + recordBytes * wordAt(start + 20);
    if (end > m_bytes.size())
        return;

    const auto textAt = [&](qint64 field) {
        const char *text = m_bytes.constData() + std::min<qint64>(start + wordAt(field), m_bytes.size());
        return std::string_view(text, qstrnlen(text, 4096));
    };
    for (qint64 at = start + headerBytes; at < end; at += recordBytes)
        m_records.push_back(
            {qint32(wordAt(at)), textAt(at + 4), textAt(at + 8), wordAt(at + 16) + wordAt(at + 20) != 0});
}

QList<LoaderCache::Entry> LoaderCache::find(const QString &name, qint32 flags) const
{
    const std::string wanted = name.toStdString();
    QList<Entry> entries;
    for (const Record &record : m_records) {
        if (record.flags == flags && record.name == wanted)
            entries.append({QString::fromUtf8(record.path), record.needsCapabilities});
    }
    return entries;
}

QStringList LoaderCache::pathsOfNamesStartingWith(const QString &start, qint32 flags) const
{
    const std::string wanted = start.toStdString();
    QStringList paths;
    for (const Record &record : m_records) {
        if (record.flags == flags && record.name.starts_with(wanted))
            paths.append(QString::fromUtf8(record.path));
    }
    return paths;
}

} // namespace buildscope
