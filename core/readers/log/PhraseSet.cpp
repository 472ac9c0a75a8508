#include "core/readers/log/PhraseSet.h"

#include <algorithm>
#include <cstring>

namespace buildscope {
namespace {

constexpr qsizetype hashedCharacters = 4;

size_t slotOf(const QChar *characters)
{
    quint64 packed = 0;
    std::memcpy(&packed, characters, sizeof packed);
    return (packed * 0x9E3779B97F4A7C15U) >> (64 - 13);
}

} // namespace

PhraseSet::PhraseSet(std::initializer_list<QStringView> phrases)
    : m_phrases(phrases)
{
    for (const QStringView phrase : phrases) {
        Q_ASSERT(phrase.size() >= hashedCharacters);
        m_mayStart.at(slotOf(phrase.data())) = true;
    }
}

qsizetype PhraseSet::findIn(QStringView text) const
{
    const QChar *characters = text.data();
    const qsizetype last = text.size() - hashedCharacters;
    for (qsizetype at = 0; at <= last; ++at) {
        if (!m_mayStart[slotOf(characters + at)])
            continue;
        const QStringView rest = text.sliced(at);
        if (std::ranges::any_of(m_phrases, [rest](QStringView phrase) { return rest.startsWith(phrase); }))
            return at;
    }
    return -1;
}

} // namespace buildscope
