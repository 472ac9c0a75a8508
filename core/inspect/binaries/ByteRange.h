#pragma once

#include <QByteArray>
#include <QtEndian>

#include <functional>

namespace buildscope {

/// A part of a file or of memory, read piece by piece. Files are not mapped: a mapped file that is cut short while it
/// is read ends the process.
class ByteRange
{
public:
    ByteRange(int descriptor, quint64 size);
    explicit ByteRange(const QByteArray &bytes);

    quint64 size() const { return m_size; }
    bool contains(quint64 offset, quint64 size) const { return offset <= m_size && size <= m_size - offset; }
    /// Both give only as much as there is.
    ByteRange part(quint64 offset, quint64 size) const;
    QByteArray read(quint64 offset, quint64 size) const;

private:
    std::function<QByteArray(qint64, qint64)> m_read;
    quint64 m_start = 0;
    quint64 m_size = 0;
};

/// Zero past the end.
template <class Number>
Number littleEndianAt(const QByteArray &bytes, qsizetype offset)
{
    return offset + qsizetype(sizeof(Number)) <= bytes.size() ? qFromLittleEndian<Number>(bytes.constData() + offset)
                                                              : 0;
}

} // namespace buildscope
