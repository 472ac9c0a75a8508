#include "core/analysis/Snapshot.h"

namespace buildscope {

QString Snapshot::describe(Origin origin) const
{
    if (!origin.isValid())
        return {};
    const QString &name = sources.at(origin.file).text.name();
    return origin.line > 0 ? name + u':' + QString::number(origin.line) : name;
}

} // namespace buildscope
