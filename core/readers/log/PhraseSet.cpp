#include "core/readers/log/PhraseSet.h"

#include <cstring>

namespace buildscope {
namespace {

constexpr qsizetype hashedCharacters = 4;
/// Only every third position is probed. One of them falls on the first, second or third character of a phrase.
constexpr qsizetype stride = 3;

size_t bucketOf(const QChar *characters)
{
    quint64 four = 0;
    std::memcpy(&four, characters, sizeof four);
    return (four * 0x9E3779B97F4A7C15U) >> (64 - 13);
}

qsizetype earlierOf(qsizetype a, qsizetype b)
{
    return a < 0 || (b >= 0 && b < a) ? b : a;
}

} // namespace

PhraseSet::PhraseSet(const QStringList &phrases)
{
    for (const QString &phrase : phrases)
        add(phrase);
}

PhraseSet::PhraseSet(std::initializer_list<QStringView> phrases)
{
    for (const QStringView phrase : phrases)
        add(phrase.toString());
}

void PhraseSet::add(const QString &phrase)
{
    if (phrase.size() < hashedCharacters + stride - 1) {
        m_shortPhrases.append(phrase);
        return;
    }
    for (qsizetype offset = 0; offset < stride; ++offset) {
        quint32 &first = m_buckets.at(bucketOf(phrase.data() + offset));
        m_entries.append({phrase, offset, first});
        first = static_cast<quint32>(m_entries.size());
    }
}

qsizetype PhraseSet::findIn(QStringView text) const
{
    qsizetype first = findLongIn(text);
    for (const QString &phrase : m_shortPhrases)
        first = earlierOf(first, text.indexOf(phrase));
    return first;
}

qsizetype PhraseSet::findLongIn(QStringView text) const
{
    const QChar *characters = text.data();
    const qsizetype last = text.size() - hashedCharacters;
    qsizetype first = -1;
    for (qsizetype probe = 0; probe <= last && first < 0; probe += stride) {
        for (quint32 number = m_buckets[bucketOf(characters + probe)]; number > 0;) {
            const Entry &entry = m_entries.at(number - 1);
            const qsizetype at = probe - entry.offset;
            if (at >= 0 && text.sliced(at).startsWith(entry.phrase))
                first = earlierOf(first, at);
            number = entry.next;
        }
    }
    return first;
}

} // namespace buildscope
