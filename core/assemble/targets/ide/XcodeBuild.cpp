#include "core/assemble/targets/ide/IdeBuild.h"

#include "core/model/ForeignPath.h"
#include "core/readers/ide/XcodeReader.h"

#include <QSet>

namespace buildscope {
namespace {

QStringList xcodeProjectsIn(const QString &folder, const FileSet &files)
{
    QStringList paths;
    for (const QString &name : files.folders(folder)) {
        const QString path = childPath(folder, name) + u"/project.pbxproj"_s;
        if (name.endsWith(u".xcodeproj") && files.contains(path))
            paths.append(path);
    }
    return paths;
}

/// The top project leaves out the folders that were added with EXCLUDE_FROM_ALL, which may have a project of their own.
void addExcludedTargets(IdeBuild &build, Sources &sources, const TargetGraph &directories)
{
    QSet<QString> names;
    for (const IdeTarget &target : std::as_const(build.targets))
        names.insert(target.name);
    QSet<QString> folders;
    QStringList paths;
    for (const Node &node : directories.nodes()) {
        for (QString folder = node.folder; !names.contains(node.name) && !folder.isEmpty() && !folders.contains(folder);
             folder = parentFolder(folder)) {
            folders.insert(folder);
            paths += xcodeProjectsIn(folder, sources.files());
        }
    }
    for (const QString &path : std::as_const(paths)) {
        const auto text = sources.open(path, SourceKind::XcodeProject);
        const auto [project, issues] =
            text ? readXcodeProject(*text, build.facts.configuration) : Parsed<XcodeProject>();
        build.issues += issues;
        for (const IdeTarget &target : project.targets) {
            if (!names.contains(target.name) && directories.find(target.name))
                build.targets.append(target);
            names.insert(target.name);
        }
    }
}

} // namespace

IdeBuild xcodeBuild(Sources &sources, const QString &project, const QString &configuration,
                    const TargetGraph &directories)
{
    // The project itself is a folder, and may be what was opened.
    const QString path = currentProjectPath(xcodeProjectsIn({}, sources.files()), project, sources.files());
    sources.open(path.isEmpty() ? u"project.pbxproj"_s : path, SourceKind::XcodeProject);
    const QList<SourceText> texts = sources.ofKind(SourceKind::XcodeProject);
    if (texts.isEmpty())
        return {};

    const auto [top, issues] = readXcodeProject(texts.first(), configuration);
    IdeBuild build{GraphSource::Xcode,
                   texts.first().origin(0),
                   {.project = path.section(u".xcodeproj"_s, 0, 0),
                    .generator = u"Xcode"_s,
                    .sourceFolder = top.sourceFolder,
                    .buildFolder = top.buildFolder,
                    .configurations = top.configurations,
                    .configuration = top.configuration},
                   top.targets,
                   issues};
    addExcludedTargets(build, sources, directories);
    for (IdeTarget &target : build.targets) {
        if (const auto id = directories.find(target.name))
            target.folder = directories.node(*id).folder;
    }
    if (const auto script = sources.open(u"CMakeScripts/ReRunCMake.make"_s, SourceKind::Other))
        build.facts.inputs = readXcodeConfigureInputs(*script);
    return build;
}

} // namespace buildscope
