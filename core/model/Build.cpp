#include "core/model/Build.h"

#include <algorithm>

namespace buildscope {

const Tool *Build::tool(QStringView id) const
{
    const auto found = std::ranges::find(toolchain, id, &Tool::id);
    return found == toolchain.end() ? nullptr : &*found;
}

const Package *Build::package(QStringView packageName) const
{
    const auto found = std::ranges::find_if(packages, [packageName](const Package &candidate) {
        return packageName.compare(candidate.name, Qt::CaseInsensitive) == 0;
    });
    return found == packages.end() ? nullptr : &*found;
}

const Variable *Build::setting(const QString &variableName) const
{
    if (const Variable *cached = variables.find(variableName))
        return cached;
    return runs.isEmpty() ? nullptr : runs.last().options.find(variableName);
}

} // namespace buildscope
