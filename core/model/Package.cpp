#include "core/model/Package.h"

#include <array>

namespace buildscope {

QString toString(Impact impact)
{
    constexpr std::array<QStringView, 4> words{u"blocking", u"degrading", u"unknown", u"harmless"};
    return words.at(static_cast<size_t>(impact)).toString();
}

QString toString(PackageKind kind)
{
    constexpr std::array<QStringView, 3> words{u"package", u"library", u"program"};
    return words.at(static_cast<size_t>(kind)).toString();
}

} // namespace buildscope
