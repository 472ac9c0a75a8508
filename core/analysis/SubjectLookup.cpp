#include "core/analysis/SubjectLookup.h"

#include "core/model/ForeignPath.h"
#include "core/model/binaries/BuildBinaries.h"
#include "core/model/flags/BuildFlags.h"
#include "core/model/time/BuildTime.h"

#include <algorithm>

namespace buildscope {
namespace {

using Kind = Subject::Kind;

Subject nodeNamed(const TargetGraph &graph, const QString &name)
{
    if (graph.find(name))
        return {Kind::Node, name};
    const auto node = std::ranges::find_if(graph.nodes(), [&](const Node &candidate) {
        return candidate.label() == name || candidate.aliases.contains(name);
    });
    return node == graph.nodes().end() ? Subject() : Subject{Kind::Node, node->name};
}

Subject findingNamed(const QList<Finding> &findings, const QString &name)
{
    const auto finding = std::ranges::find_if(findings, [&](const Finding &candidate) {
        return candidate.key == name || candidate.rule == name || candidate.title == name;
    });
    return finding == findings.end() ? Subject() : subjectOf(*finding);
}

Subject sourceNamed(const QList<Source> &sources, const QString &name)
{
    const int line = name.section(u':', -1).toInt();
    const QString file = line > 0 ? name.section(u':', 0, -2) : name;
    for (const Source &source : sources) {
        if (source.text.name() == file || baseName(source.text.name()) == file)
            return Subject::at(source.text.origin(std::min(line, source.text.lineCount())));
    }
    return {};
}

bool endsInParts(QStringView path, QStringView end)
{
    return path.endsWith(end) && (path.size() == end.size() || path.at(path.size() - end.size() - 1) == u'/');
}

Subject compiledFileNamed(const BuildFlags &flags, const QString &name)
{
    for (const TargetFlags &target : flags.targets) {
        for (const FlagGroup &group : target.groups) {
            const auto unit = std::ranges::find_if(
                group.units, [&](const CompileUnit &each) { return endsInParts(each.file, name); });
            if (unit != group.units.end())
                return {Kind::CompiledFile, unit->file};
        }
    }
    return {};
}

Subject binaryNamed(const BuildBinaries &binaries, const QString &name)
{
    const auto file = std::ranges::find_if(
        binaries.files, [&](const BinaryFile &each) { return each.soname == name || endsInParts(each.path, name); });
    if (file != binaries.files.end())
        return {Kind::Binary, file->path};
    const bool isNeeded = std::ranges::count(binaries.searches, name, &LibrarySearch::name) > 0;
    return isNeeded ? Subject{Kind::Binary, name} : Subject();
}

Subject stepFileNamed(const BuildTime &time, const QString &name)
{
    const auto path = std::ranges::find_if(time.paths, [&](const QString &each) { return endsInParts(each, name); });
    return path == time.paths.end()
               ? Subject()
               : Subject{Kind::Step, time.shortPath(static_cast<PathId>(path - time.paths.begin()))};
}

} // namespace

Subject subjectNamed(const Snapshot &snapshot, const QString &name, Kind preferred)
{
    const Build &build = snapshot.build;
    const Package *package = build.package(name);
    QList<Subject> candidates{
        nodeNamed(build.graph, name),
        build.variables.find(name) ? Subject{Kind::Variable, name} : Subject(),
        package ? Subject{Kind::Package, package->name} : Subject(),
        build.tool(name.toLower()) ? Subject{Kind::Tool, name.toLower()} : Subject(),
        findingNamed(snapshot.findings, name),
        sourceNamed(snapshot.sources, name),
        build.flags ? compiledFileNamed(*build.flags, name) : Subject(),
        build.binaries ? binaryNamed(*build.binaries, name) : Subject(),
        build.time ? stepFileNamed(*build.time, name) : Subject(),
    };
    candidates.removeAll(Subject());
    const auto best = std::ranges::find(candidates, preferred, &Subject::kind);
    return best == candidates.end() ? candidates.value(0) : *best;
}

bool isLocalPath(const Snapshot &snapshot, const QString &path)
{
    return snapshot.build.disk.checked && !snapshot.localFolder.isEmpty() && isAbsolutePath(path);
}

Subject subjectOf(const Finding &finding)
{
    return {Kind::Finding, finding.key};
}

const Finding *findingFor(const Snapshot &snapshot, const Subject &subject)
{
    const auto finding = std::ranges::find(snapshot.findings, subject, subjectOf);
    return finding == snapshot.findings.end() ? nullptr : &*finding;
}

} // namespace buildscope
