#include "core/model/Tool.h"

#include <array>

namespace buildscope {

QString toString(Presence presence)
{
    constexpr std::array<QStringView, 4> words{u"found", u"missing", u"off", u"unknown"};
    return words.at(static_cast<size_t>(presence)).toString();
}

QString Tool::headline() const
{
    return state == Presence::Found ? (vendor + u' ' + version).trimmed() : toString(state);
}

} // namespace buildscope
