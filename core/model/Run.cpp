#include "core/model/Run.h"

#include <array>

namespace buildscope {

QString toString(Outcome outcome)
{
    constexpr std::array<QStringView, 4> words{u"unknown", u"succeeded", u"failed", u"looping"};
    return words.at(static_cast<size_t>(outcome)).toString();
}

} // namespace buildscope
