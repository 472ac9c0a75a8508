#include "core/assemble/targets/Freshness.h"

#include "core/assemble/targets/ClosureGraph.h"
#include "core/assemble/targets/FileApiFiles.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

#include <QDateTime>
#include <QSet>

#include <algorithm>
#include <cstdlib>

namespace buildscope {
namespace {

/// Archives keep times to two seconds.
constexpr qint64 roundingMilliseconds = 2000;
/// More than lies between CMake's last generated file and its saving of the cache, or than copying a tree takes.
constexpr qint64 sameRunMilliseconds = 10'000;

std::optional<qint64> timeOf(Origin origin, const Sources &sources)
{
    return origin.isValid() ? sources.all().at(origin.file).modified : std::nullopt;
}

/// Every configure, failed or not, ends by writing this file.
std::optional<qint64> timeOfLastConfigure(Sources &sources)
{
    const auto stamp = sources.open(u"CMakeFiles/cmake.check_cache"_s, SourceKind::Other);
    return stamp ? timeOf(stamp->origin(0), sources) : std::nullopt;
}

/// An index is named after the moment it was written, so its time shows whether the tree has kept its times.
bool isOriginalIndex(Origin file, qint64 time, const Sources &sources)
{
    const QString stamp = baseName(sources.all().at(file.file).text.name()).section(u"index-"_s, 1).left(19);
    const QDateTime named =
        QDateTime::fromString(stamp.left(11) + stamp.mid(11).replace(u'-', u':') + u'Z', Qt::ISODate);
    return named.isValid() && std::abs(time - named.toMSecsSinceEpoch()) <= roundingMilliseconds;
}

bool hasLaterFailedRun(const Build &build, qint64 time, const Sources &sources)
{
    const Run *run = build.lastRun();
    return run && run->outcome == Outcome::Failed && run->failedSteps.isEmpty() && timeOf(run->origin, sources) > time;
}

/// Custom targets are not drawn, nor object libraries before CMake 3.17. Interface libraries are not built.
bool isInBoth(const Node &node)
{
    return node.kind < NodeKind::Object;
}

QString whichTargetIsLacking(const TargetGraph &graphviz, const TargetGraph &generated)
{
    for (const Node &node : generated.nodes()) {
        if (isInBoth(node) && !graphviz.find(node.name))
            return tr("It lacks the target %1, which the build has.").arg(node.name);
    }
    return {};
}

QString whichTargetIsGone(const TargetGraph &graphviz, const TargetGraph &generated)
{
    // An imported target is drawn only if something links it.
    const QList<QList<NodeId>> users = graphviz.users();
    for (NodeId id = 0; id < graphviz.size(); ++id) {
        const Node &node = graphviz.node(id);
        if (isInBoth(node) && users.at(id).isEmpty() && !generated.find(node.name))
            return tr("It has the target %1, which the build no longer has.").arg(node.name);
    }
    return {};
}

QString whichLinkIsGone(const TargetGraph &graphviz, const TargetGraph &generated)
{
    for (const Node &target : generated.nodes()) {
        const auto drawn = graphviz.find(target.name);
        if (!drawn || !hasLinkCommand(target.kind) || !target.linksRecorded)
            continue;
        QSet<NodeId> linked;
        for (const Link &link : target.links)
            linked.insert(link.to);
        for (const Link &link : graphviz.node(*drawn).links) {
            const Node &library = graphviz.node(link.to);
            const auto id = generated.find(library.name);
            const bool isLinked = link.visibility == Visibility::Private || link.visibility == Visibility::Public;
            if (id && isInBoth(generated.node(*id)) && isLinked && !linked.contains(*id))
                return tr("It has a link from %1 to %2, which the build no longer has.").arg(target.name, library.name);
        }
    }
    return {};
}

} // namespace

QString whyGenerationIsStale(const Evidence &files, const Build &build, Sources &sources)
{
    if (files.isEmpty())
        return {};
    const Origin latest = std::ranges::max(files, {}, [&sources](Origin file) { return timeOf(file, sources); });
    const auto written = timeOf(latest, sources);
    if (hasLaterReplyError(sources) || (written && hasLaterFailedRun(build, *written, sources)))
        return tr("A later configure failed, or the one that wrote this did, so it may be out of date or incomplete.");
    if (!written)
        return {};
    // CMake writes a reply after the cache, and all else before it.
    const qint64 margin = isOriginalIndex(latest, *written, sources) ? 0 : sameRunMilliseconds;
    if (timeOfLastConfigure(sources) > *written + margin)
        return tr("A later configure did not generate a build, so this describes the last one that did.");
    return {};
}

QString whyGraphvizIsStale(const TreeRecord &graphviz, const TreeRecord &generated, Origin directories,
                           const Sources &sources)
{
    if (!graphviz || !generated)
        return {};
    const auto drawn = timeOf(graphviz.origin, sources);
    const auto configured = timeOf(directories, sources);
    if (drawn && configured > *drawn + roundingMilliseconds)
        return tr("The build was configured again after this graph was written.");
    if (!graphviz.isWhole || !generated.isWhole)
        return {};
    // CMakeGraphVizOptions.cmake can leave targets out, so their lack counts only if the graph is the older file.
    QString reason = drawn && configured > *drawn ? whichTargetIsLacking(graphviz.graph, generated.graph) : QString();
    if (reason.isEmpty())
        reason = whichTargetIsGone(graphviz.graph, generated.graph);
    if (reason.isEmpty() && generated.facts.configurations.size() <= 1)
        reason = whichLinkIsGone(graphviz.graph, generated.graph);
    return reason;
}

QString whyGeneratorIsStale(const TreeRecord &record, const Build &build)
{
    const QString &generator = record.facts.generator;
    if (!build.hasCache || build.generator.isEmpty() || generator.isEmpty() || generator == build.generator)
        return {};
    return tr("It was written for %1, but the build now uses %2.").arg(generator, build.generator);
}

} // namespace buildscope
