#include "core/model/Tool.h"

#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <algorithm>
#include <array>

namespace buildscope {
namespace {

QString spaced(const QString &first, const QString &second)
{
    return (first + u' ' + second).trimmed();
}

/// Empty when nothing is known but that the tool is there.
QString foundHeadline(const Tool &tool)
{
    if (tool.isCompiler())
        return compilerName(tool.vendor.isEmpty() ? baseName(tool.path) : tool.vendor, tool.version);
    if (tool.id == u"system")
        return spaced(tool.vendor == u"Darwin" ? u"macOS"_s : tool.vendor, tool.architectures.value(0));
    if (tool.id == u"blas" && tool.vendor.isEmpty())
        return baseName(tool.path);
    if (tool.id == u"openmp" && !tool.vendor.isEmpty() && !tool.version.isEmpty())
        return tr("%1 with %2").arg(tool.version, tool.vendor);
    // The title already names the maker of these.
    if (isOneOf(tool.id, {u"cuda", u"cudnn", u"nccl", u"tensorrt", u"rocm"}))
        return tool.version;
    return spaced(tool.vendor, tool.version);
}

} // namespace

QString toString(Presence presence)
{
    constexpr std::array<QStringView, 4> words{u"found", u"missing", u"off", u"unknown"};
    return words.at(static_cast<size_t>(presence)).toString();
}

bool Tool::isCompiler() const
{
    return isOneOf(id, {u"c", u"cxx", u"fortran"});
}

QString Tool::headline() const
{
    switch (state) {
    case Presence::Missing:
        return tooOldVersion.isEmpty() ? tr("Not found") : tr("%1, too old").arg(tooOldVersion);
    case Presence::Off:
        return tr("Off");
    case Presence::Unknown:
        return tr("Unknown");
    case Presence::Found:
        break;
    }
    const QString words = foundHeadline(*this);
    return words.isEmpty() ? tr("Found") : words;
}

const ToolPart *Tool::part(ToolPart::Role role) const
{
    const auto found = std::ranges::find(parts, role, &ToolPart::role);
    return found == parts.end() ? nullptr : &*found;
}

QString compilerName(const QString &id, const QString &version)
{
    using Name = std::pair<QStringView, QStringView>;
    constexpr std::array names{Name{u"GNU", u"GCC"},
                               Name{u"AppleClang", u"Apple Clang"},
                               Name{u"Intel", u"Intel Classic"},
                               Name{u"IntelLLVM", u"Intel oneAPI"},
                               Name{u"NVHPC", u"NVIDIA HPC"},
                               Name{u"NVIDIA", u"nvcc"},
                               Name{u"CrayClang", u"Cray Clang"},
                               Name{u"LLVMFlang", u"LLVM Flang"}};
    const auto found = std::ranges::find(names, id, &Name::first);
    return spaced(found == names.end() ? id : found->second.toString(), version);
}

} // namespace buildscope
