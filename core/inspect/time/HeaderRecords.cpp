#include "core/inspect/time/HeaderRecords.h"

#include "core/model/Wording.h"

#include <QtEndian>

#include <algorithm>

namespace buildscope {
namespace {

constexpr qsizetype wordBytes = 4;
constexpr quint32 isInputListBit = 0x8000'0000;

qint32 wordAt(QByteArrayView bytes, qsizetype position)
{
    return qFromLittleEndian<qint32>(bytes.data() + position);
}

/// The path, padded with zeros, and then the complement of its number.
bool addPathRecord(QByteArrayView record, HeaderRecords &records)
{
    if (record.size() <= wordBytes || ~wordAt(record, record.size() - wordBytes) != records.paths.size())
        return false;
    QByteArrayView path = record.chopped(wordBytes);
    while (path.endsWith('\0'))
        path.chop(1);
    records.paths.append(path.toByteArray());
    return true;
}

/// The output, its time, and then the inputs. A later record of the same output replaces this one.
bool addInputRecord(QByteArrayView record, qsizetype timeWords, HeaderRecords &records)
{
    const qsizetype count = record.size() / wordBytes - 1 - timeWords;
    if (count < 0)
        return false;
    QList<int> inputs(count);
    qFromLittleEndian<qint32>(record.data() + (1 + timeWords) * wordBytes, count, inputs.data());
    const auto isKnown = [known = records.paths.size()](int id) { return id >= 0 && id < known; };
    const int output = wordAt(record, 0);
    if (!isKnown(output) || !std::ranges::all_of(inputs, isKnown))
        return false;
    records.inputsByOutput.insert(output, inputs);
    return true;
}

} // namespace

HeaderRecords decodeNinjaDeps(QByteArrayView bytes)
{
    const QByteArrayView signature("# ninjadeps\n");
    qsizetype position = signature.size() + wordBytes;
    const int version = bytes.size() >= position && bytes.startsWith(signature) ? wordAt(bytes, signature.size()) : 0;
    if (version != 3 && version != 4)
        return {.issues = {tr(".ninja_deps is damaged or of an unknown version, so no header is known from it.")}};

    const qsizetype timeWords = version == 3 ? 1 : 2;
    HeaderRecords records;
    while (bytes.size() - position >= wordBytes) {
        const auto head = static_cast<quint32>(wordAt(bytes, position));
        const qsizetype size = head & ~isInputListBit;
        if (size % wordBytes != 0 || size > bytes.size() - position - wordBytes)
            break;
        const QByteArrayView record = bytes.sliced(position + wordBytes, size);
        if (!((head & isInputListBit) ? addInputRecord(record, timeWords, records) : addPathRecord(record, records)))
            break;
        position += wordBytes + size;
    }
    if (position < bytes.size()) {
        records.issues.append(tr(".ninja_deps is damaged or cut off at byte %1. The headers that it lists after that "
                                 "are not known.")
                                  .arg(grouped(position)));
    }
    return records;
}

} // namespace buildscope
