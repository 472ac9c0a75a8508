#include "core/model/Finding.h"

#include <array>

namespace buildscope {

QString toString(Severity severity)
{
    constexpr std::array<QStringView, 3> words{u"error", u"warning", u"note"};
    return words.at(static_cast<size_t>(severity)).toString();
}

} // namespace buildscope
