#include "core/readers/log/PhraseSet.h"

#include <algorithm>
#include <cstring>

namespace buildscope {
namespace {

constexpr qsizetype hashedCharacters = 4;
/// Only every third position is probed. One of them falls on the first, second or third character of a phrase.
constexpr qsizetype stride = 3;

quint64 packed(const QChar *characters)
{
    quint64 four = 0;
    std::memcpy(&four, characters, sizeof four);
    return four;
}

size_t slotOf(const QChar *characters)
{
    return (packed(characters) * 0x9E3779B97F4A7C15U) >> (64 - 13);
}

} // namespace

PhraseSet::PhraseSet(std::initializer_list<QStringView> phrases)
    : m_phrases(phrases)
{
    for (const QStringView phrase : phrases) {
        Q_ASSERT(phrase.size() >= hashedCharacters + stride - 1);
        for (qsizetype offset = 0; offset < stride; ++offset)
            m_isNearStart.at(slotOf(phrase.data() + offset)) = true;
    }
}

qsizetype PhraseSet::findIn(QStringView text) const
{
    const QChar *characters = text.data();
    const qsizetype last = text.size() - hashedCharacters;
    for (qsizetype probe = 0; probe <= last; probe += stride) {
        if (!m_isNearStart[slotOf(characters + probe)])
            continue;
        for (qsizetype at = std::max<qsizetype>(probe - stride + 1, 0); at <= probe; ++at) {
            if (startsWithPhrase(text.sliced(at)))
                return at;
        }
    }
    return -1;
}

bool PhraseSet::startsWithPhrase(QStringView text) const
{
    const quint64 start = packed(text.data());
    return std::ranges::any_of(m_phrases, [&](QStringView phrase) {
        return packed(phrase.data()) == start && phrase.size() <= text.size()
               && std::equal(phrase.begin(), phrase.end(), text.begin());
    });
}

} // namespace buildscope
