#include "core/analysis/search/Search.h"

#include "core/analysis/Glossary.h"
#include "core/analysis/SubjectLookup.h"
#include "core/analysis/VariableGroups.h"
#include "core/analysis/search/FuzzyPattern.h"
#include "core/model/CMakeValue.h"
#include "core/model/Wording.h"

#include <algorithm>
#include <vector>

namespace buildscope {
namespace {

using Kind = Subject::Kind;

/// Between equally good matches, the one that more people mean comes first.
constexpr int favoured = 30;
constexpr int ordinary = 0;
constexpr int obscure = -120;

struct Candidate {
    int score;
    Kind kind;
    qsizetype index;
};

std::vector<Candidate> candidatesFor(const FuzzyPattern &pattern, const Snapshot &snapshot, const QStringList &commands)
{
    std::vector<Candidate> candidates;
    const auto offer = [&](Kind kind, qsizetype index, QStringView text, int bonus) {
        if (const std::optional<int> score = pattern.score(text))
            candidates.push_back({pattern.isEmpty() ? 0 : *score + bonus, kind, index});
    };
    for (qsizetype index = 0; index < snapshot.findings.size(); ++index)
        offer(Kind::Finding, index, snapshot.findings[index].title, favoured);
    for (qsizetype index = 0; index < commands.size(); ++index)
        offer(Kind::None, index, commands[index], ordinary);
    if (pattern.isEmpty())
        return candidates;

    const Build &build = snapshot.build;
    for (qsizetype index = 0; index < build.toolchain.size(); ++index)
        offer(Kind::Tool, index, build.toolchain[index].title, favoured);
    for (NodeId id = 0; id < build.graph.size(); ++id) {
        const Node &node = build.graph.node(id);
        offer(Kind::Node, id, node.label(), node.isTarget() ? favoured : ordinary);
    }
    for (qsizetype index = 0; index < build.packages.size(); ++index)
        offer(Kind::Package, index, build.packages[index].name, favoured);
    const Variables &variables = settingsOf(build);
    for (qsizetype index = 0; index < variables.size(); ++index) {
        const Variable &variable = variables.at(index);
        offer(Kind::Variable, index, variable.name, variable.isInternal() ? obscure : ordinary);
    }
    for (qsizetype index = 0; index < snapshot.sources.size(); ++index)
        offer(Kind::Source, index, snapshot.sources[index].text.name(),
              index < snapshot.inputCount ? ordinary : obscure);
    return candidates;
}

SearchHit hitFor(const Finding &finding)
{
    return {.subject = subjectOf(finding),
            .label = finding.title,
            .kind = toString(finding.severity),
            .explanation = finding.detail};
}

SearchHit hitFor(const Tool &tool)
{
    return {.subject = {Kind::Tool, tool.id},
            .label = tool.title,
            .kind = tr("toolchain"),
            .detail = tool.headline(),
            .explanation = tool.path};
}

SearchHit hitFor(const Node &node)
{
    const QString links = node.linksRecorded ? counted(node.links.size(), tr("%1 link"), tr("%1 links")) : QString();
    return {.subject = {Kind::Node, node.name},
            .label = node.label(),
            .kind = node.isTarget() ? tr("target") : tr("library"),
            .detail = node.kind == NodeKind::File ? node.name : links,
            .explanation = explainTerm(toString(node.kind))};
}

SearchHit hitFor(const Package &package)
{
    return {.subject = {Kind::Package, package.name},
            .label = package.name,
            .kind = tr("package"),
            .detail = (toString(package.state) + u' ' + package.version).trimmed(),
            .explanation = package.reason.isEmpty() ? package.location : package.reason};
}

SearchHit hitFor(const Variable &variable)
{
    const QString plainWords = explainTerm(isNotFound(variable.value) ? u"NOTFOUND"_s : variable.name);
    return {.subject = {Kind::Variable, variable.name},
            .label = variable.name,
            .kind = tr("variable"),
            .detail = variable.value,
            .explanation = plainWords.isEmpty() ? variable.help : plainWords};
}

SearchHit hitFor(const Source &source, FileId id)
{
    return {.subject = Subject::at({id, 0}),
            .label = source.text.name(),
            .kind = tr("file"),
            .detail = describe(source.kind)};
}

SearchHit hitAt(const Candidate &candidate, const Snapshot &snapshot, const QStringList &commands)
{
    const Build &build = snapshot.build;
    const qsizetype index = candidate.index;
    switch (candidate.kind) {
    case Kind::Finding:
        return hitFor(snapshot.findings[index]);
    case Kind::Tool:
        return hitFor(build.toolchain[index]);
    case Kind::Node:
        return hitFor(build.graph.nodes()[index]);
    case Kind::Package:
        return hitFor(build.packages[index]);
    case Kind::Variable:
        return hitFor(settingsOf(build).at(index));
    case Kind::Source:
        return hitFor(snapshot.sources[index], static_cast<FileId>(index));
    case Kind::CompiledFile:
    case Kind::Binary:
    case Kind::Step:
    case Kind::None:
        break;
    }
    return {.command = index, .label = commands[index], .kind = tr("command")};
}

} // namespace

QList<SearchHit> searchAnything(const Snapshot &snapshot, const QStringList &commands, const QString &typed,
                                qsizetype most)
{
    std::vector<Candidate> candidates = candidatesFor(FuzzyPattern(typed), snapshot, commands);
    const auto best = candidates.begin() + std::min<qsizetype>(most, std::ssize(candidates));
    std::partial_sort(candidates.begin(), best, candidates.end(), [](const Candidate &a, const Candidate &b) {
        return std::tie(b.score, b.kind, a.index) < std::tie(a.score, a.kind, b.index);
    });
    QList<SearchHit> hits;
    for (auto candidate = candidates.begin(); candidate != best; ++candidate)
        hits.append(hitAt(*candidate, snapshot, commands));
    return hits;
}

} // namespace buildscope
