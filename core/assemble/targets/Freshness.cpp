#include "core/assemble/targets/Freshness.h"

#include "core/assemble/targets/FileApiFiles.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

#include <QDateTime>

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

/// Custom targets are not drawn, nor are interface libraries built.
bool isInBoth(const Node &node)
{
    return node.kind < NodeKind::Interface;
}

QString whyTargetsDiffer(const TargetGraph &graphviz, const TargetGraph &generated)
{
    for (const Node &node : generated.nodes()) {
        if (isInBoth(node) && !graphviz.find(node.name))
            return tr("It lacks the target %1, which the build has.").arg(node.name);
    }
    // An imported target is drawn only if something links it.
    const QList<QList<NodeId>> users = graphviz.users();
    for (NodeId id = 0; id < graphviz.size(); ++id) {
        const Node &node = graphviz.node(id);
        if (isInBoth(node) && users.at(id).isEmpty() && !generated.find(node.name))
            return tr("It has the target %1, which the build no longer has.").arg(node.name);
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
    if (drawn && timeOf(directories, sources) > *drawn + roundingMilliseconds)
        return tr("The build was configured again after this graph was written.");
    return graphviz.isWhole && generated.isWhole ? whyTargetsDiffer(graphviz.graph, generated.graph) : QString();
}

QString whyGeneratorIsStale(const TreeRecord &record, const Build &build)
{
    const QString &generator = record.facts.generator;
    if (!build.hasCache || build.generator.isEmpty() || generator.isEmpty() || generator == build.generator)
        return {};
    return tr("It was written for %1, but the build now uses %2.").arg(generator, build.generator);
}

} // namespace buildscope
