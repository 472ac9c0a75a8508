#include "core/model/binaries/GpuCode.h"

#include <QVersionNumber>

#include <tuple>

namespace buildscope {

QString GpuCode::name() const
{
    return (isAmd() ? QString() : isVirtual ? u"compute_"_s : u"sm_"_s) + architecture;
}

GpuCode GpuCode::named(const QString &name)
{
    return {name.section(u'_', -1), name.startsWith(u"compute_")};
}

std::strong_ordering GpuCode::operator<=>(const GpuCode &other) const
{
    const auto rank = [](const GpuCode &code) {
        // The last two digits of an AMD processor are hexadecimal.
        const int number = code.isAmd() ? code.architecture.section(u':', 0, 0).mid(3).toInt(nullptr, 16)
                                        : QVersionNumber::fromString(code.architecture).majorVersion();
        return std::tuple(code.isAmd(), number, code.architecture.toStdString(), code.isVirtual);
    };
    return rank(*this) <=> rank(other);
}

} // namespace buildscope
