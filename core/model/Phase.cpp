#include "core/model/Phase.h"

#include <array>

namespace buildscope {

QString toString(Phase phase)
{
    constexpr std::array<QStringView, 7> words{u"", u"probe", u"configure", u"compile", u"link", u"install", u"load"};
    return words.at(static_cast<size_t>(phase)).toString();
}

} // namespace buildscope
