#include "core/analysis/SubjectLookup.h"

#include "core/model/ForeignPath.h"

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
    const auto finding = std::ranges::find_if(
        findings, [&](const Finding &candidate) { return candidate.rule == name || candidate.title == name; });
    return finding == findings.end() ? Subject() : Subject{Kind::Finding, finding->title};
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
    };
    candidates.removeAll(Subject());
    const auto best = std::ranges::find(candidates, preferred, &Subject::kind);
    return best == candidates.end() ? candidates.value(0) : *best;
}

const Finding *findingTitled(const Snapshot &snapshot, const QString &title)
{
    const auto finding = std::ranges::find(snapshot.findings, title, &Finding::title);
    return finding == snapshot.findings.end() ? nullptr : &*finding;
}

} // namespace buildscope
