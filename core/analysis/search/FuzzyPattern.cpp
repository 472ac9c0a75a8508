#include "core/analysis/search/FuzzyPattern.h"

#include <algorithm>

namespace buildscope {
namespace {

constexpr qsizetype longestText = 200;
constexpr int wholeText = 1000;
constexpr int textStart = 700;
constexpr int wordStart = 600;
constexpr int wordEndBonus = 110;
constexpr int insideWord = 400;
constexpr int scattered = 300;
constexpr int jumpCost = 8;
constexpr int looseLetterCost = 40;

/// Called for every letter of every name at every key, hence the short cut for ASCII.
char16_t lower(QChar c)
{
    const char16_t code = c.unicode();
    if (code >= 0x80)
        return c.toLower().unicode();
    return code >= u'A' && code <= u'Z' ? code + (u'a' - u'A') : code;
}

bool startsWord(QStringView text, qsizetype at)
{
    return at == 0 || !text[at - 1].isLetterOrNumber() || (text[at].isUpper() && text[at - 1].isLower());
}

bool holdsLetters(QStringView text, QStringView letters)
{
    qsizetype found = 0;
    for (qsizetype at = 0; at < text.size() && found < letters.size(); ++at)
        found += lower(text[at]) == letters[found].unicode() ? 1 : 0;
    return found == letters.size();
}

std::optional<int> unbrokenScore(QStringView text, QStringView word)
{
    std::optional<int> best;
    for (qsizetype at = 0; at + word.size() <= text.size(); ++at) {
        if (lower(text[at]) != word.front().unicode() || !holdsLetters(text.sliced(at, word.size()), word))
            continue;
        if (word.size() == text.size())
            return wholeText;
        const qsizetype end = at + word.size();
        const int start = at == 0 ? textStart : wordStart;
        const int bonus = end == text.size() || !text[end].isLetter() ? wordEndBonus : 0;
        best = std::max(best.value_or(0), startsWord(text, at) ? start + bonus : insideWord);
    }
    return best;
}

/// The place for the first of the letters: right here, at the start of a word, or failing those the nearest. Each
/// must leave room for the rest.
qsizetype placeFor(QStringView letters, QStringView text, qsizetype from)
{
    qsizetype nearest = -1;
    for (qsizetype at = from; at < text.size(); ++at) {
        if (lower(text[at]) != letters.front().unicode())
            continue;
        if (nearest < 0)
            nearest = at;
        if (at == nearest && (at == from || startsWord(text, at)))
            return at;
        if (startsWord(text, at))
            return holdsLetters(text.sliced(at), letters) ? at : nearest;
    }
    return nearest;
}

std::optional<int> scatteredScore(QStringView text, QStringView word)
{
    int jumps = 0;
    int looseLetters = 0;
    qsizetype next = 0;
    for (qsizetype index = 0; index < word.size(); ++index) {
        const qsizetype at = placeFor(word.sliced(index), text, next);
        if (at != next)
            ++(startsWord(text, at) ? jumps : looseLetters);
        if (looseLetters > word.size() / 3)
            return std::nullopt;
        next = at + 1;
    }
    return scattered - jumps * jumpCost - looseLetters * looseLetterCost;
}

} // namespace

FuzzyPattern::FuzzyPattern(const QString &typed)
{
    QString folded = typed.simplified();
    for (QChar &c : folded)
        c = lower(c);
    m_words = folded.split(u' ', Qt::SkipEmptyParts);
}

std::optional<int> FuzzyPattern::score(QStringView text) const
{
    const QStringView start = text.left(longestText);
    int total = -static_cast<int>(start.size());
    for (const QString &word : m_words) {
        if (!holdsLetters(start, word))
            return std::nullopt;
        std::optional<int> points = unbrokenScore(start, word);
        if (!points)
            points = scatteredScore(start, word);
        if (!points)
            return std::nullopt;
        total += *points;
    }
    return total;
}

} // namespace buildscope
