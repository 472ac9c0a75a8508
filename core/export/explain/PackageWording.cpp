#include "core/export/explain/PackageWording.h"

#include "core/model/Pattern.h"
#include "core/model/Version.h"
#include "core/model/Wording.h"

namespace buildscope {

QString stateText(const Package &package)
{
    const QVersionNumber version = versionOf(package.version).normalized();
    switch (package.state) {
    case Presence::Found:
        return package.impact ? tr("Incomplete") : tr("Found");
    case Presence::Missing:
        return !version.isNull() && version < versionOf(package.requestedVersion).normalized() ? tr("Too old")
                                                                                               : tr("Not found");
    case Presence::Off:
        return tr("Off");
    case Presence::Unknown:
        break;
    }
    return package.declaredIn.isEmpty() ? tr("Not recorded") : tr("Declared");
}

QList<std::pair<QString, QString>> searchedPlaces(const Lookup &lookup)
{
    constexpr qsizetype mostFolders = 8;
    QList<std::pair<QString, QString>> places;
    if (!lookup.folders.isEmpty())
        places.append({tr("Folders"), listed(lookup.folders, mostFolders)});
    for (const auto &[name, folders] : lookup.searchPaths) {
        if (name == u"CMAKE_PREFIX_PATH" || endsWithAny(name, {u"_ROOT", u"_DIR"}))
            places.append({name, listed(folders, mostFolders)});
    }
    return places;
}

} // namespace buildscope
