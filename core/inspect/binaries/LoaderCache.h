#pragma once

#include <QByteArray>
#include <QStringList>

#include <string_view>
#include <vector>

namespace buildscope {

/// /etc/ld.so.cache. A damaged one is empty, as it is to the loader.
class LoaderCache
{
public:
    struct Entry {
        QString path;
        bool needsCapabilities = false; ///< It lies in a subfolder for certain processors.
    };

    explicit LoaderCache(QByteArray bytes = {});

    /// The files of this name for the machine with these flags, in the cache's order.
    QList<Entry> find(const QString &name, qint32 flags) const;
    QStringList pathsOfNamesStartingWith(const QString &start, qint32 flags) const;

private:
    struct Record {
        qint32 flags = 0;
        std::string_view name;
        std::string_view path;
        bool needsCapabilities = false;
    };

    QByteArray m_bytes;
    std::vector<Record> m_records;
};

} // namespace buildscope
