#include "core/assemble/flags/UnitSources.h"

#include "core/assemble/targets/ide/IdeProjects.h"
#include "core/readers/GeneratedBuild.h"
#include "core/readers/flags/CompileCommandsReader.h"
#include "core/readers/flags/MakeUnitsReader.h"
#include "core/readers/flags/NinjaUnitsReader.h"

#include <algorithm>
#include <functional>

namespace buildscope {
namespace {

/// The file at its place in a build tree, or else one of its kind that was given alone.
std::optional<SourceText> treeFileOrGiven(Sources &sources, const QString &path, SourceKind kind)
{
    if (auto text = sources.open(path, kind))
        return text;
    const QList<SourceText> given = sources.ofKind(kind);
    return given.isEmpty() ? std::nullopt : std::optional(given.first());
}

/// A folder that is configured anew with another generator keeps the old one's files.
bool mayUse(const Build &build, QStringView generator)
{
    return build.generator.isEmpty() || build.generator.contains(generator);
}

Parsed<RecordedUnits> ninjaUnits(const Build &build, Sources &sources)
{
    const QString &configuration =
        build.structure.configuration.isEmpty() ? build.buildType : build.structure.configuration;
    const QString path =
        build.generator == u"Ninja Multi-Config" ? u"CMakeFiles/impl-%1.ninja"_s.arg(configuration) : u"build.ninja"_s;
    const auto statements = mayUse(build, u"Ninja") ? treeFileOrGiven(sources, path, SourceKind::Ninja) : std::nullopt;
    if (!statements)
        return {};
    auto rules = sources.open(u"CMakeFiles/rules.ninja"_s, SourceKind::Other);
    if (!rules)
        rules = sources.open(u"rules.ninja"_s, SourceKind::Other); // Before CMake 3.17.
    return readNinjaUnits(*statements, rules.value_or(SourceText()), quotingFor(build.buildFolder), sources.progress());
}

Parsed<RecordedUnits> makefileUnits(const Build &build, Sources &sources)
{
    if (!mayUse(build, u"Makefiles"))
        return {};
    const Quoting quoting = build.generator.contains(u"MSYS") || build.generator.contains(u"Unix")
                                ? Quoting::Posix
                                : quotingFor(build.buildFolder);
    Parsed<RecordedUnits> all;
    for (const Node &node : build.graph.nodes()) {
        if (!node.isTarget() || node.kind == NodeKind::Utility)
            continue;
        const QString folder = childPath(node.folder, u"CMakeFiles/%1.dir/"_s.arg(node.name));
        const auto flags = sources.open(folder + u"flags.make"_s, SourceKind::Other);
        const auto rules = flags ? sources.open(folder + u"build.make"_s, SourceKind::Other) : std::nullopt;
        if (!rules)
            continue;
        auto [commands, issues] = readMakeUnits(*rules, *flags, quoting);
        for (RecordedCommand &command : commands) {
            command.target = node.name;
            command.folder = node.folder.isEmpty() ? node.folder : resolvedPath(build.buildFolder, node.folder);
        }
        all.value += commands;
        all.issues += issues;
    }
    return all;
}

Parsed<RecordedUnits> exportedUnits(Sources &sources)
{
    const auto text = treeFileOrGiven(sources, u"compile_commands.json"_s, SourceKind::CompileCommands);
    return text ? readCompileCommands(*text, sources.progress()) : Parsed<RecordedUnits>();
}

/// The readers of the graph may have found the same file cut off.
void reportOnce(Sources &sources, QList<ReadIssue> issues)
{
    issues.removeIf([&sources](const ReadIssue &issue) {
        return std::ranges::find(sources.issues(), issue.origin, &ReadIssue::origin) != sources.issues().end();
    });
    sources.report(issues);
}

} // namespace

RecordedUnits recordedUnits(const Build &build, Sources &sources, const ReplyOrigins &reply)
{
    const QList<std::function<Parsed<RecordedUnits>()>> inputs{
        [&] { return ninjaUnits(build, sources); },
        [&] { return makefileUnits(build, sources); },
        [&] { return exportedUnits(sources); },
        [&] { return Parsed<RecordedUnits>{reply.units(), {}}; },
        [&] { return Parsed<RecordedUnits>{ideUnits(build, sources), {}}; },
    };
    RecordedUnits partial;
    for (const auto &read : inputs) {
        auto [commands, issues] = read();
        reportOnce(sources, issues);
        if (!commands.isEmpty() && issues.isEmpty())
            return commands;
        if (partial.isEmpty())
            partial = commands;
    }
    return partial;
}

} // namespace buildscope
