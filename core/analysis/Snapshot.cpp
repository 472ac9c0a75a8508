#include "core/analysis/Snapshot.h"

#include "core/input/LocalPath.h"

#include <algorithm>

namespace buildscope {

QString Snapshot::describe(Origin origin) const
{
    if (!origin.isValid())
        return {};
    const QString &name = sources.at(origin.file).text.name();
    return origin.line > 0 ? name + u':' + QString::number(origin.line) : name;
}

bool Snapshot::wasReadFrom(const QString &file) const
{
    const auto isInput = [&file](const QString &input) { return isSameFile(file, input); };
    const auto isSource = [&](const Source &source) { return isInput(localFolder + u'/' + source.text.name()); };
    return std::ranges::any_of(localInputs, isInput)
           || (!localFolder.isEmpty() && std::ranges::any_of(sources, isSource));
}

} // namespace buildscope
