#include "core/input/FileSet.h"

#include "core/model/ForeignPath.h"

namespace buildscope {

std::optional<QString> confinedPath(const QString &path)
{
    const QString normal = normalPath(path);
    if (isAbsolutePath(normal) || normal == u".." || normal.startsWith(u"../"))
        return std::nullopt;
    return normal == u"." ? QString() : normal;
}

QString childPath(const QString &folder, const QString &name)
{
    return folder.isEmpty() ? name : folder + u'/' + name;
}

} // namespace buildscope
