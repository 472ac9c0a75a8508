#include "core/analysis/SubjectOrigin.h"

#include "core/analysis/SubjectLookup.h"

namespace buildscope {
namespace {

template <class Item>
Origin firstEvidence(const Item *item)
{
    return item ? item->evidence.value(0) : Origin();
}

} // namespace

Origin originOf(const Snapshot &snapshot, const Subject &subject)
{
    const Build &build = snapshot.build;
    switch (subject.kind) {
    case Subject::Kind::Node: {
        const auto id = build.graph.find(subject.name);
        return firstEvidence(id ? &build.graph.node(*id) : nullptr);
    }
    case Subject::Kind::Variable: {
        const Variable *variable = build.setting(subject.name);
        return variable ? variable->origin : Origin();
    }
    case Subject::Kind::Package:
        return firstEvidence(build.package(subject.name));
    case Subject::Kind::Tool:
        return firstEvidence(build.tool(subject.name));
    case Subject::Kind::Finding:
        return firstEvidence(findingTitled(snapshot, subject.name));
    case Subject::Kind::Source:
        return subject.origin.file < snapshot.sources.size() ? subject.origin : Origin();
    case Subject::Kind::None:
        break;
    }
    return {};
}

} // namespace buildscope
