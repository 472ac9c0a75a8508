#include "core/assemble/targets/ide/IdeBuild.h"

#include <algorithm>

namespace buildscope {

QString currentProjectPath(const QStringList &paths, const QString &project, const FileSet &files)
{
    const auto rank = [&](const QString &path) {
        return std::pair(path.section(u'/', 0, 0).section(u'.', 0, -2) == project, files.modified(path));
    };
    return paths.isEmpty() ? QString() : *std::ranges::max_element(paths, {}, rank);
}

} // namespace buildscope
