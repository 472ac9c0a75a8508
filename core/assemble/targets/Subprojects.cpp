#include "core/assemble/targets/Subprojects.h"

#include "core/input/Limits.h"
#include "core/model/ForeignPath.h"

#include <QSet>

namespace buildscope {
namespace {

/// Each project() leaves its build folder in the cache.
QList<NamedPart> projectsInCache(const Build &build)
{
    constexpr QStringView suffix = u"_BINARY_DIR";
    const QString top = normalPath(build.buildFolder);
    QList<NamedPart> projects;
    for (const Variable &variable : build.variables) {
        if (variable.type != VariableType::Static || !variable.name.endsWith(suffix))
            continue;
        const QString folder = normalPath(variable.value);
        if (folder != top)
            projects.append({variable.name.chopped(suffix.size()),
                             isUnder(folder, top) ? folder.mid(top.size() + 1) : folder, variable.origin});
    }
    return projects;
}

QString projectAbove(QString folder, const QHash<QString, QString> &projectByFolder, const QString &top)
{
    for (int step = 0; step < limits::folderDepth && !folder.isEmpty(); ++step, folder = parentFolder(folder)) {
        if (const auto found = projectByFolder.constFind(folder); found != projectByFolder.cend())
            return *found;
    }
    return top;
}

} // namespace

void addSubprojects(Build &build, bool areFoldersKnown)
{
    QList<NamedPart> &projects = build.structure.subprojects;
    projects = projectsInCache(build);
    QHash<QString, QString> projectByFolder;
    QSet<QString> names{build.name};
    for (const NamedPart &project : std::as_const(projects)) {
        projectByFolder.insert(project.folder, project.name);
        names.insert(project.name);
    }
    for (NodeId id = 0; id < build.graph.size(); ++id) {
        Node &node = build.graph.node(id);
        if (!node.project.isEmpty() && !names.contains(node.project)) {
            projects.append({node.project, node.folder, node.evidence.value(0)});
            names.insert(node.project);
        }
        // Only the cache names subprojects, and Graphviz alone places no interface library.
        const bool isPlaced = areFoldersKnown && node.isTarget() && node.kind != NodeKind::Interface;
        if (node.project.isEmpty() && isPlaced && build.hasCache)
            node.project = projectAbove(node.folder, projectByFolder, build.name);
    }
}

} // namespace buildscope
