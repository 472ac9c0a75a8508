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

template <class Report>
void PhraseSet::probe(QStringView text, qsizetype position, Report report) const
{
    for (quint32 number = m_buckets[bucketOf(text.data() + position)]; number > 0;) {
        const Entry &entry = m_entries.at(number - 1);
        const qsizetype at = position - entry.offset;
        if (at >= 0 && text.sliced(at).startsWith(entry.phrase))
            report(entry.phrase, at);
        number = entry.next;
    }
}

qsizetype PhraseSet::findIn(QStringView text) const
{
    qsizetype first = -1;
    for (qsizetype position = 0; position + hashedCharacters <= text.size() && first < 0; position += stride)
        probe(text, position, [&first](const QString &, qsizetype at) { first = earlierOf(first, at); });
    for (const QString &phrase : m_shortPhrases)
        first = earlierOf(first, text.indexOf(phrase));
    return first;
}

QStringList PhraseSet::allIn(QStringView text) const
{
    QStringList found;
    for (qsizetype position = 0; position + hashedCharacters <= text.size(); position += stride)
        probe(text, position, [&found](const QString &phrase, qsizetype) { found.append(phrase); });
    for (const QString &phrase : m_shortPhrases) {
        if (text.contains(phrase))
            found.append(phrase);
    }
    return found;
}

} // namespace buildscope
