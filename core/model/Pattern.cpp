#include "core/model/Pattern.h"

#include <algorithm>

namespace buildscope {

bool containsAny(QStringView text, std::initializer_list<QStringView> parts, Qt::CaseSensitivity sensitivity)
{
    return std::ranges::any_of(parts, [&](QStringView part) { return text.contains(part, sensitivity); });
}

bool startsWithAny(QStringView text, std::initializer_list<QStringView> starts, Qt::CaseSensitivity sensitivity)
{
    return std::ranges::any_of(starts, [&](QStringView start) { return text.startsWith(start, sensitivity); });
}

bool endsWithAny(QStringView text, std::initializer_list<QStringView> ends, Qt::CaseSensitivity sensitivity)
{
    return std::ranges::any_of(ends, [&](QStringView end) { return text.endsWith(end, sensitivity); });
}

bool isOneOf(QStringView text, std::initializer_list<QStringView> words, Qt::CaseSensitivity sensitivity)
{
    return std::ranges::any_of(
        words, [&](QStringView word) { return text.size() == word.size() && text.compare(word, sensitivity) == 0; });
}

} // namespace buildscope
