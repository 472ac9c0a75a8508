#include "core/analysis/summary/BuildParts.h"

#include "core/knowledge/FileNames.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <QMap>

#include <algorithm>

namespace buildscope {
namespace {

/// The project's own targets by their top folders, taking more of each path until they fall into several.
QMap<QString, QList<NodeId>> byFolder(const TargetGraph &graph, const QList<NodeId> &targets)
{
    constexpr int deepest = 3;
    QMap<QString, QList<NodeId>> folders;
    for (int depth = 0; depth < deepest && folders.size() < 2; ++depth) {
        folders.clear();
        for (const NodeId id : targets) {
            if (const QString &folder = graph.node(id).folder; !folder.isEmpty())
                folders[folder.section(u'/', 0, depth)].append(id);
        }
    }
    return folders;
}

BuildPart withTargets(BuildPart part, const TargetGraph &graph, const QList<NodeId> &targets,
                      const QList<QList<NodeId>> &users)
{
    if (targets.isEmpty())
        return part;
    const NodeId mostUsed = std::ranges::max(targets, {}, [&](NodeId id) { return users[id].size(); });
    const QString count = counted(targets.size(), tr("%1 target"), tr("%1 targets"));
    part.remark = part.remark.isEmpty() ? count : tr("%1, %2").arg(part.remark, count);
    part.subject = {Subject::Kind::Node, graph.node(mostUsed).name};
    part.size = targets.size();
    return part;
}

/// Some projects call project() in each of their modules, with names such as "opencv_core".
bool isOwnModule(const QString &project, const Build &build)
{
    return project == build.name
           || (project.startsWith(build.name + u'_', Qt::CaseInsensitive) && build.structure.isGenerated);
}

QList<BuildPart> largestFirst(QList<BuildPart> parts)
{
    std::ranges::sort(parts, [](const BuildPart &a, const BuildPart &b) {
        return a.size != b.size ? a.size > b.size : a.name.compare(b.name, Qt::CaseInsensitive) < 0;
    });
    return parts;
}

} // namespace

QSet<QString> bundledProjects(const Build &build)
{
    QSet<QString> names;
    for (const NamedPart &part : build.structure.subprojects) {
        QString folders = part.folder + u' ' + build.variables.value(part.name + u"_SOURCE_DIR"_s);
        if (isThirdPartyPath(folders.remove(build.sourceFolder)))
            names.insert(part.name);
    }
    return names;
}

QHash<QString, QList<NodeId>> targetsByProject(const Build &build)
{
    QHash<QString, QString> spellings;
    for (const NamedPart &part : build.structure.subprojects)
        spellings.insert(part.name.toLower(), part.name);
    QHash<QString, QList<NodeId>> targets;
    for (NodeId id = 0; id < build.graph.size(); ++id) {
        const Node &node = build.graph.node(id);
        if (!node.isTarget() || node.isDashboard())
            continue;
        QString project = node.project;
        if (build.structure.graphSource == GraphSource::Cache) {
            const QString name = node.name.toLower();
            const QString stem = name.mid(name.startsWith(u"lib") ? 3 : 0).section(u'_', 0, 0).section(u'-', 0, 0);
            project = spellings.value(name, spellings.value(stem));
        }
        targets[isOwnModule(project, build) ? QString() : project].append(id);
    }
    return targets;
}

QList<BuildPart> foldersOf(const Build &build)
{
    const QList<QList<NodeId>> users = build.graph.users();
    const QMap<QString, QList<NodeId>> folders = byFolder(build.graph, targetsByProject(build).value({}));
    QList<BuildPart> parts;
    for (auto folder = folders.begin(); folder != folders.end(); ++folder)
        parts.append(withTargets({.name = folder.key()}, build.graph, folder.value(), users));
    return largestFirst(parts);
}

QList<BuildPart> subprojectsOf(const Build &build)
{
    const QList<QList<NodeId>> users = build.graph.users();
    const QHash<QString, QList<NodeId>> targets = targetsByProject(build);
    const QSet<QString> bundled = bundledProjects(build);
    QList<BuildPart> parts;
    for (const NamedPart &project : build.structure.subprojects) {
        if (isOwnModule(project.name, build))
            continue;
        const QString kind = bundled.contains(project.name) ? tr("bundled") : tr("subproject");
        parts.append(withTargets({project.name, kind, Subject::at(project.origin)}, build.graph,
                                 targets.value(project.name), users));
    }
    for (const NamedPart &project : build.structure.externalProjects)
        parts.append({project.name, tr("external project"), Subject::at(project.origin)});
    return largestFirst(parts);
}

} // namespace buildscope
