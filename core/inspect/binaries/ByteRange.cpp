#include "core/inspect/binaries/ByteRange.h"

#include <unistd.h>

#include <algorithm>

namespace buildscope {

ByteRange::ByteRange(int descriptor, quint64 size)
    : m_read([descriptor](qint64 offset, qint64 count) {
        QByteArray bytes(count, Qt::Uninitialized);
        bytes.resize(std::max<qsizetype>(0, pread(descriptor, bytes.data(), static_cast<size_t>(count), offset)));
        return bytes;
    })
    , m_size(size)
{
}

ByteRange::ByteRange(const QByteArray &bytes)
    : m_read([bytes](qint64 offset, qint64 count) { return bytes.mid(offset, count); })
    , m_size(static_cast<quint64>(bytes.size()))
{
}

ByteRange ByteRange::part(quint64 offset, quint64 size) const
{
    ByteRange result = *this;
    offset = std::min(offset, m_size);
    result.m_start += offset;
    result.m_size = std::min(size, m_size - offset);
    return result;
}

QByteArray ByteRange::read(quint64 offset, quint64 size) const
{
    if (offset >= m_size)
        return {};
    return m_read(static_cast<qint64>(m_start + offset), static_cast<qint64>(std::min(size, m_size - offset)));
}

} // namespace buildscope
