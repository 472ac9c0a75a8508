#include "core/analysis/Counterparts.h"

#include "core/analysis/SubjectLookup.h"

#include <algorithm>

namespace buildscope {
namespace {

template <class Item>
Evidence evidenceOfItem(const Item *item)
{
    return item ? item->evidence : Evidence();
}

template <class Item, class Test>
const Item *firstWhere(const QList<Item> &items, Test test)
{
    const auto found = std::ranges::find_if(items, test);
    return found == items.end() ? nullptr : &*found;
}

} // namespace

Evidence evidenceOf(const Snapshot &snapshot, const Subject &subject)
{
    const Build &build = snapshot.build;
    switch (subject.kind) {
    case Subject::Kind::Node: {
        const auto id = build.graph.find(subject.name);
        return evidenceOfItem(id ? &build.graph.node(*id) : nullptr);
    }
    case Subject::Kind::Variable: {
        const Variable *variable = build.setting(subject.name);
        return variable ? Evidence{variable->origin} : Evidence();
    }
    case Subject::Kind::Package:
        return evidenceOfItem(build.package(subject.name));
    case Subject::Kind::Tool:
        return evidenceOfItem(build.tool(subject.name));
    case Subject::Kind::Finding:
        return evidenceOfItem(findingFor(snapshot, subject));
    case Subject::Kind::Source:
        return subject.origin.isValid() && subject.origin.file < snapshot.sources.size() ? Evidence{subject.origin}
                                                                                         : Evidence();
    case Subject::Kind::CompiledFile:
    case Subject::Kind::Binary:
    case Subject::Kind::Step:
    case Subject::Kind::None:
        break;
    }
    return {};
}

std::optional<NodeId> nodeFor(const Snapshot &snapshot, const Subject &subject)
{
    QStringList names;
    if (subject.kind == Subject::Kind::Node)
        names = {subject.name};
    if (const Package *package =
            subject.kind == Subject::Kind::Package ? snapshot.build.package(subject.name) : nullptr)
        names = package->nodes + package->neededBy;
    if (const Finding *finding = findingFor(snapshot, subject))
        names = finding->nodes;
    return names.isEmpty() ? std::nullopt : snapshot.build.graph.find(names.first());
}

const Package *packageFor(const Snapshot &snapshot, const Subject &subject)
{
    if (const Finding *finding = findingFor(snapshot, subject))
        return snapshot.build.package(finding->packages.value(0));
    return firstWhere(snapshot.build.packages, [&subject](const Package &package) {
        switch (subject.kind) {
        case Subject::Kind::Package:
            return package.name == subject.name;
        case Subject::Kind::Variable:
            return package.variables.contains(subject.name)
                   || (package.request && package.request->name == subject.name);
        case Subject::Kind::Node:
            return package.nodes.contains(subject.name);
        case Subject::Kind::Source:
            return package.evidence.contains(subject.origin);
        default:
            return false;
        }
    });
}

const Tool *toolFor(const Snapshot &snapshot, const Subject &subject)
{
    const Build &build = snapshot.build;
    if (subject.kind == Subject::Kind::Tool)
        return build.tool(subject.name);
    if (const Finding *finding = findingFor(snapshot, subject))
        return build.tool(finding->tools.value(0));
    if (subject.kind != Subject::Kind::Variable && subject.kind != Subject::Kind::Source)
        return nullptr;
    const Origin origin = evidenceOf(snapshot, subject).value(0);
    return firstWhere(build.toolchain,
                      [origin](const Tool &tool) { return origin.isValid() && tool.evidence.contains(origin); });
}

bool concerns(const Finding &finding, const Subject &subject)
{
    switch (subject.kind) {
    case Subject::Kind::Finding:
        return subjectOf(finding) == subject || std::ranges::count(finding.followers, subject, subjectOf) > 0;
    case Subject::Kind::Tool:
        return finding.tools.contains(subject.name);
    case Subject::Kind::Package:
        return finding.packages.contains(subject.name);
    case Subject::Kind::Node:
        return finding.nodes.contains(subject.name);
    case Subject::Kind::Variable:
        return finding.variables.contains(subject.name);
    case Subject::Kind::Source:
        return finding.evidence.contains(subject.origin);
    case Subject::Kind::CompiledFile:
    case Subject::Kind::Binary:
    case Subject::Kind::Step:
    case Subject::Kind::None:
        break;
    }
    return false;
}

QList<const Finding *> findingsAbout(const Snapshot &snapshot, const Subject &subject)
{
    QList<const Finding *> findings;
    for (const Finding &finding : snapshot.findings) {
        if (concerns(finding, subject))
            findings.append(&finding);
    }
    return findings;
}

} // namespace buildscope
