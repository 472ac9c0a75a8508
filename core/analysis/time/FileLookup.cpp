#include "core/analysis/time/FileLookup.h"

#include "core/model/ForeignPath.h"

#include <QFileInfo>

namespace buildscope {
namespace {

bool isSameFile(const QString &one, const QString &other)
{
    const bool isOnWindows = one.mid(1, 2) == u":/";
    if (one.compare(other, isOnWindows ? Qt::CaseInsensitive : Qt::CaseSensitive) == 0)
        return true;
    if (!one.startsWith(u'/') || !other.startsWith(u'/'))
        return false;
    const QString real = QFileInfo(one).canonicalFilePath();
    return !real.isEmpty() && real == QFileInfo(other).canonicalFilePath();
}

} // namespace

QList<PathId> findBuildFiles(const ImpactIndex &index, const QString &name, const QString &workingFolder)
{
    const BuildTime &time = index.time();
    const QString ending = baseName(name);
    QList<PathId> namesakes;
    for (PathId file = 0; !ending.isEmpty() && file < time.paths.size(); ++file) {
        if (time.paths.at(file).endsWith(ending, Qt::CaseInsensitive) && index.knows(file))
            namesakes.append(file);
    }

    QStringList folders{workingFolder, time.sourceFolder, time.buildFolder};
    for (QString above = time.sourceFolder; parentFolder(above).size() < above.size();) {
        above = parentFolder(above);
        folders.append(above);
    }
    for (const QString &folder : std::as_const(folders)) {
        const QString full = normalPath(folder.isEmpty() || isAbsolutePath(name) ? name : folder + u'/' + name);
        QList<PathId> found = namesakes;
        found.removeIf([&](PathId file) { return !isSameFile(full, time.fullPath(file)); });
        if (!found.isEmpty())
            return found;
    }
    return {};
}

} // namespace buildscope
