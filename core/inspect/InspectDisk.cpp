#include "core/inspect/InspectDisk.h"

#include "core/inspect/FileSearch.h"
#include "core/inspect/InstalledVersions.h"
#include "core/inspect/UsualPlaces.h"
#include "core/knowledge/FindVariable.h"
#include "core/knowledge/Installations.h"
#include "core/model/ForeignPath.h"
#include "core/model/Lookups.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>

#include <algorithm>

namespace buildscope {
namespace {

/// Other PATH entries are places to search or to install to, and need not exist.
bool holdsSearchResult(const Variable &variable)
{
    if (variable.name == u"CMAKE_MAKE_PROGRAM" || variable.type == VariableType::FilePath)
        return !isHint(variable.name);
    const bool isHeaderFolder = variable.name.contains(u"_INCLUDE") && !variable.name.contains(u"INSTALL");
    return variable.type == VariableType::Path
           && (isHeaderFolder || variable.help.startsWith(u"The directory containing a CMake configuration file"));
}

QStringList namedPaths(const Build &build)
{
    QStringList paths;
    for (const Tool &tool : build.toolchain) {
        paths += {tool.path, tool.host.path};
        for (const ToolPart &part : tool.parts)
            paths.append(part.path);
    }
    for (const Variable &variable : build.variables) {
        if (holdsSearchResult(variable) && !variable.value.contains(u';') && !variable.value.contains(u"NOTFOUND"))
            paths.append(variable.value);
    }
    for (const Diagnostic &warning : build.lastRun() ? build.lastRun()->messages : QList<Diagnostic>())
        paths.append(warning.value(u"library-hidden", u"hider"));
    paths.removeIf([](const QString &path) { return !isAbsolutePath(path); });
    paths.removeDuplicates();
    return paths;
}

void addPath(DiskFacts &facts, const QString &path)
{
    if (!facts.realPaths.contains(path))
        facts.realPaths.insert(path, QFileInfo(path).canonicalFilePath());
}

void addEmptySubmodules(DiskFacts &facts, const QString &sourceFolder)
{
    const QSettings modules(sourceFolder + u"/.gitmodules"_s, QSettings::IniFormat);
    for (const QString &key : modules.allKeys()) {
        const QString folder = sourceFolder + u'/' + modules.value(key).toString();
        if (key.endsWith(u"/path") && QDir(folder).isEmpty())
            facts.realPaths.insert(folder + u"/.git"_s, {});
    }
}

QString packageManager()
{
    for (const QString &name : {u"apt"_s, u"dnf"_s, u"pacman"_s}) {
        if (QFileInfo::exists(u"/usr/bin/"_s + name))
            return name;
    }
    return {};
}

} // namespace

DiskFacts inspectDisk(const Build &build)
{
    DiskFacts facts;
    facts.checked = true;
    const QString buildFolder = normalPath(build.buildFolder);
    const QString sourceFolder = normalPath(build.sourceFolder);
    for (const QString &path : namedPaths(build)) {
        const QString real = QFileInfo(path).canonicalFilePath();
        // What the build is to make itself is not there yet.
        const QString normal = normalPath(path);
        if (!real.isEmpty() || (!isUnder(normal, buildFolder) && !isUnder(normal, sourceFolder)))
            facts.realPaths.insert(path, real);
    }
    for (const Tool &tool : build.toolchain) {
        if (const QString version = installedVersion(tool); tool.state == Presence::Found && !version.isEmpty())
            facts.versions.insert(tool.id, version);
    }
    for (const QString &path : facts.realPaths.keys()) {
        if (const QString history = condaHistoryOf(path); isNamedLikeConda(path) || QFileInfo::exists(history))
            addPath(facts, history);
    }
    // CMake writes this with every cache, so it tells a build folder from a copy of the cache alone.
    if (const QString stamp = build.buildFolder + u"/CMakeFiles/cmake.check_cache"_s; QFileInfo::exists(stamp))
        addPath(facts, stamp);
    if (const QString manager = packageManager(); !manager.isEmpty())
        facts.versions.insert(u"package manager"_s, manager);

    const QList<SoughtFile> sought = soughtFiles(build, facts.realPaths.keys(QString()));
    addEmptySubmodules(facts, sourceFolder);
    facts.installedAt = searchDisk(sought, build);
    const UsualPlaces places(build);
    for (const Package &package : build.packages) {
        // With a location or a version, CMake did come upon it, and something else is wrong.
        if (package.state != Presence::Missing || !package.location.isEmpty() || !package.version.isEmpty()
            || std::ranges::count(sought, package.name, &SoughtFile::name) > 0)
            continue;
        if (const QString place = places.find(package); !place.isEmpty())
            facts.installedAt.insert(package.name, place);
    }
    facts.installedAt.removeIf([&build](const QMap<QString, QString>::iterator &place) {
        const Lookup *lookup = build.lookups ? build.lookups->find(place.key()) : nullptr;
        return lookup && std::ranges::count(lookup->rejected, place.value(), &RejectedCandidate::path) > 0;
    });
    return facts;
}

DiskFacts inspectMovedBuild(const Build &build)
{
    const QString beside =
        normalPath(build.openedFolder + u'/' + QDir(build.buildFolder).relativeFilePath(build.sourceFolder));
    if (build.sourceFolder.isEmpty() || !QFileInfo::exists(beside + u"/CMakeLists.txt"_s))
        return {};
    return {.installedAt = {{build.sourceFolder, beside}}};
}

} // namespace buildscope
