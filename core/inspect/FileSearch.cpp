#include "core/inspect/FileSearch.h"

#include "core/inspect/InstalledVersions.h"
#include "core/knowledge/FileNames.h"
#include "core/knowledge/FindVariable.h"
#include "core/knowledge/Installations.h"
#include "core/model/CMakeValue.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Version.h"

#include <QDirIterator>
#include <QSet>

#include <algorithm>

namespace buildscope {
namespace {

constexpr int mostEntriesOfGroup = 30'000;
constexpr int deepestFolder = 9;

/// The prefixes that the user gave, and those of what was found. Python's holds its site-packages.
QStringList namedPrefixes(const Build &build)
{
    QStringList paths;
    const Variables options = build.lastRun() ? build.lastRun()->options : Variables();
    for (const Variables &variables : {options, build.variables}) {
        for (const Variable &variable : variables) {
            if (!variable.isInternal()
                && (variable.wasGiven() || isHint(variable.name) || variable.name.endsWith(u"_PATH")))
                paths += splitList(variable.value);
        }
    }
    for (const Package &package : build.packages)
        paths.append(package.location);
    for (const Tool &tool : build.toolchain)
        paths.append(tool.path);
    paths.removeIf([](const QString &path) { return !path.startsWith(u'/'); });
    std::ranges::transform(paths, paths.begin(), installPrefix);
    paths.removeIf([](const QString &prefix) { return isOneOf(prefix, {u"/usr", u"/usr/local", u"/", u""}); });
    paths.removeDuplicates();
    return paths;
}

QList<QStringList> groupsOfRoots(const Build &build)
{
    const QStringList named = namedPrefixes(build);
    QStringList beside{build.sourceFolder};
    for (const QString &prefix : named + QStringList{build.sourceFolder})
        beside.append(parentFolder(prefix));
    beside.removeIf([](const QString &folder) { return isOneOf(folder, {u"", u"/", u"/usr", u"/tmp", u"/home"}); });
    return {named, beside, {u"/opt"_s, u"/usr/local"_s}, {u"/usr/lib"_s, u"/usr/include"_s, u"/usr/share/cmake"_s}};
}

bool isWorthEntering(const QString &name)
{
    return (!name.startsWith(u'.') || isOneOf(name, {u".venv", u".local"}))
           && !isOneOf(name, {u"CMakeFiles", u"node_modules", u"__pycache__", u"stubs", u"lib32", u"i386-linux-gnu",
                              u"doc", u"pkgs"});
}

/// The files with one of some names beneath some folders, the nearest first.
class FolderWalk
{
public:
    FolderWalk(const QSet<QString> &names, const QString &skipped)
        : m_names(names)
        , m_visited{skipped}
    {
    }

    QStringList filesBeneath(QStringList folders)
    {
        QStringList files;
        m_entries = 0;
        for (int depth = 0; depth < deepestFolder && !folders.isEmpty(); ++depth) {
            for (const QString &folder : std::exchange(folders, {}))
                list(folder, files, folders);
        }
        return files;
    }

private:
    void list(const QString &folder, QStringList &files, QStringList &subfolders)
    {
        if (m_entries > mostEntriesOfGroup || m_visited.contains(folder))
            return;
        m_visited.insert(folder);
        const qsizetype first = files.size();
        for (QDirIterator entries(folder, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot); entries.hasNext();
             ++m_entries) {
            const QFileInfo entry = entries.nextFileInfo();
            if (m_names.contains(entry.fileName().toLower()) && entry.isFile())
                files.append(entry.filePath());
            else if (!entry.isSymLink() && entry.isDir() && isWorthEntering(entry.fileName()))
                subfolders.append(entry.filePath());
        }
        std::sort(files.begin() + first, files.end());
    }

    QSet<QString> m_names;
    QSet<QString> m_visited;
    int m_entries = 0;
};

bool willDo(const QString &path, const SoughtFile &sought)
{
    const bool isProgram = !baseName(path).contains(u'.');
    if (isProgram && sought.endings.first().startsWith(u"/bin/") && !QFileInfo(path).isExecutable())
        return false;
    const QVersionNumber least = versionOf(sought.version);
    if (least.isNull())
        return true;
    const FileVersion found = versionOfFile(path);
    const int fixedParts = sought.isExact ? static_cast<int>(least.segmentCount()) : found.partsToMatch;
    for (int part = 0; part < std::min<int>(fixedParts, static_cast<int>(least.segmentCount())); ++part) {
        if (found.version.segmentAt(part) != least.segmentAt(part))
            return false;
    }
    const QString limit = sought.version.section(u"..."_s, 1);
    const QVersionNumber most = versionOf(limit.mid(limit.startsWith(u'<') ? 1 : 0));
    const bool isTooNew = !most.isNull() && (limit.startsWith(u'<') ? found.version >= most : found.version > most);
    return found.version.normalized() >= least.normalized() && !isTooNew;
}

/// Large packages have inner headers of every name.
bool isInnerHeader(const QString &path, const QString &ending)
{
    const QString folder = path.chopped(ending.size());
    return isHeaderFile(path) && folder.contains(u"/include/") && folder.section(u"/include/"_s, -1).count(u'/') > 1;
}

/// Of several versions, the one nearest to what was asked for.
QString bestOf(QStringList paths, const SoughtFile &sought)
{
    paths.removeIf([&](const QString &path) {
        const auto fits = [&](const QString &ending) {
            return path.endsWith(ending, Qt::CaseInsensitive) && !isInnerHeader(path, ending);
        };
        return std::ranges::none_of(sought.endings, fits) || !willDo(path, sought);
    });
    const auto rank = [&](const QString &path) {
        const auto ending = std::ranges::find_if(
            sought.endings, [&](const QString &each) { return path.endsWith(each, Qt::CaseInsensitive); });
        return std::pair(ending - sought.endings.begin(),
                         sought.version.isEmpty() ? QVersionNumber() : versionOfFile(path).version);
    };
    return paths.isEmpty() ? QString() : std::ranges::min(paths, {}, rank);
}

} // namespace

QMap<QString, QString> searchDisk(const QList<SoughtFile> &files, const Build &build)
{
    QSet<QString> names;
    for (const SoughtFile &file : files) {
        for (const QString &ending : file.endings)
            names.insert(baseName(ending));
    }
    FolderWalk walk(names, build.buildFolder);
    QMap<QString, QString> places;
    const QList<QStringList> groups = groupsOfRoots(build);
    for (qsizetype group = 0; group < groups.size() && places.size() < files.size(); ++group) {
        const QStringList paths = walk.filesBeneath(groups.at(group));
        for (const SoughtFile &file : files) {
            const bool isWanted = !places.contains(file.name) && !(file.isCommonName && group > 1);
            if (const QString best = isWanted ? bestOf(paths, file) : QString(); !best.isEmpty())
                places.insert(file.name, best);
        }
    }
    return places;
}

} // namespace buildscope
