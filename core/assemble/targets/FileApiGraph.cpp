#include "core/assemble/targets/FileApiGraph.h"

#include "core/assemble/targets/ClosureGraph.h"
#include "core/assemble/targets/LinkWriter.h"
#include "core/knowledge/FileNames.h"
#include "core/model/ForeignPath.h"

#include <QSet>

namespace buildscope {
namespace {

bool isImported(const RepliedTarget &target)
{
    return target.detail && target.detail->kind == NodeKind::Imported;
}

/// What a reply of any version says of a target, besides its links.
void describeNode(TargetGraph &graph, const RepliedTarget &target)
{
    Node &node = graph.node(graph.ensure(target.entry.name));
    node.kind = target.detail ? target.detail->kind : NodeKind::Library;
    node.evidence = {target.detail ? target.detail->origin : target.entry.targetFile.origin};
    if (!isImported(target)) {
        node.folder = target.entry.folder;
        node.project = target.entry.project;
    }
    if (!target.detail)
        return;
    node.declaredAt = target.detail->declaredAt;
    for (const LocatedText &artifact : target.detail->artifacts) {
        if (node.kind != NodeKind::Object)
            node.outputs.append(normalPath(artifact.text));
    }
}

/// Ninja links by paths from the build folder, other generators by paths from the target's.
QString linkedWord(const QString &item, const QString &folder, const QString &buildFolder,
                   const QSet<QString> &artifacts)
{
    if (!isLibraryFile(item))
        return item;
    for (const QString &base : {buildFolder, resolvedPath(buildFolder, folder)}) {
        if (QString path = withoutVersion(resolvedPath(base, item)); artifacts.contains(path))
            return path;
    }
    return item;
}

} // namespace

TargetGraph directReplyGraph(const QList<RepliedTarget> &targets)
{
    TargetGraph graph;
    QHash<QString, const RepliedTarget *> targetById;
    QList<const RepliedTarget *> queue;
    for (const RepliedTarget &target : targets) {
        targetById.insert(target.entry.id, &target);
        if (!isImported(target)) {
            describeNode(graph, target);
            queue.append(&target);
        }
    }
    LinkWriter writer(graph);
    for (qsizetype next = 0; next < queue.size(); ++next) {
        const RepliedTarget &target = *queue.at(next);
        if (!target.detail)
            continue;
        writer.begin(graph.ensure(target.entry.name));
        for (const ReplyLink &found : target.detail->directLinks) {
            Link link{.kind = found.kind,
                      .visibility = found.visibility,
                      .origin = found.origin,
                      .declaredAt = found.declaredAt};
            const RepliedTarget *linked = targetById.value(found.id);
            if (!linked) {
                writer.addItem(found.item, link);
                continue;
            }
            if (!graph.find(linked->entry.name)) {
                describeNode(graph, *linked);
                queue.append(linked);
            }
            link.to = graph.ensure(linked->entry.name);
            writer.add(link);
        }
        for (const LocatedText &file : isImported(target) ? target.detail->artifacts : QList<LocatedText>())
            writer.addItem(file.text, {.visibility = Visibility::Interface, .origin = file.origin});
    }
    return graph;
}

TargetGraph closureReplyGraph(const QList<RepliedTarget> &targets, const QString &buildFolder)
{
    GeneratedBuild build;
    QSet<QString> artifacts;
    for (const auto &[entry, detail] : targets) {
        GeneratedTarget target{.name = entry.name,
                               .kind = detail ? detail->kind : NodeKind::Library,
                               .folder = entry.folder,
                               .origin = detail ? detail->origin : entry.targetFile.origin,
                               .linksRecorded = detail.has_value(),
                               .outputs = {build.words.idOf(entry.id)}};
        for (const LocatedText &artifact : detail ? detail->artifacts : QList<LocatedText>()) {
            const QString path = withoutVersion(resolvedPath(buildFolder, artifact.text));
            artifacts.insert(path);
            target.outputs.append(build.words.idOf(path));
        }
        build.targets.append(target);
    }
    for (qsizetype i = 0; i < targets.size(); ++i) {
        const ReplyTarget detail = targets.at(i).detail.value_or(ReplyTarget());
        GeneratedTarget &target = build.targets[i];
        for (const ReplyLink &link : detail.dependencies)
            (link.kind == LinkKind::Order ? target.orderOnly : target.prerequisites)
                .append({build.words.idOf(link.id), link.origin, link.declaredAt});
        for (const ReplyLink &item : detail.linkItems)
            target.linkItems.append({build.words.idOf(linkedWord(item.item, target.folder, buildFolder, artifacts)),
                                     item.origin, item.declaredAt});
    }
    TargetGraph graph = closureGraph(build);
    for (const RepliedTarget &target : targets)
        describeNode(graph, target);
    return graph;
}

} // namespace buildscope
