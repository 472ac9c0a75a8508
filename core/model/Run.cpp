#include "core/model/Run.h"

#include <algorithm>
#include <array>

namespace buildscope {

QString toString(Outcome outcome)
{
    constexpr std::array<QStringView, 4> words{u"unknown", u"succeeded", u"failed", u"looping"};
    return words.at(static_cast<size_t>(outcome)).toString();
}

const LoggedPackage *Run::lastMissedBy(Origin line) const
{
    const auto missed = std::find_if(packages.crbegin(), packages.crend(), [line](const LoggedPackage &package) {
        return !package.found && package.origin <= line;
    });
    return missed == packages.crend() ? nullptr : &*missed;
}

} // namespace buildscope
