#include "core/assemble/time/GeneratedSteps.h"
#include "core/readers/time/NinjaStepReader.h"

#include <QSet>

namespace buildscope {
namespace {

std::optional<SourceText> topNinjaFile(const Build &build, Sources &sources)
{
    if (build.structure.configurations.size() > 1) {
        if (auto text = sources.open(u"build-%1.ninja"_s.arg(build.structure.configuration), SourceKind::Ninja))
            return text;
    }
    if (auto text = sources.open(u"build.ninja"_s, SourceKind::Ninja))
        return text;
    const QList<SourceText> given = sources.ofKind(SourceKind::Ninja);
    return given.isEmpty() ? std::nullopt : std::optional(given.first());
}

/// Gives a step's target to the steps without one that it waits for, and so on through those.
void passTargetOn(StepList &steps, StepId from)
{
    QList<Step> &all = steps.time().steps;
    const QString target = all.at(from).target;
    QList<PathId> waitedFor = all.at(from).inputs + all.at(from).orderOnlyInputs;
    while (!waitedFor.isEmpty()) {
        const StepId producer = steps.producer(waitedFor.takeLast());
        if (producer >= 0 && all.at(producer).target.isEmpty()) {
            all[producer].target = target;
            waitedFor += all.at(producer).inputs;
        }
    }
}

/// A custom command belongs to the custom target that asks for it, or else to the first target that uses its output.
void assignCustomCommands(StepList &steps, const TargetGraph &graph)
{
    QList<StepId> ofCustomTargets;
    QList<StepId> ofOthers;
    const QList<Step> &all = steps.time().steps;
    for (StepId id = 0; id < all.size(); ++id) {
        if (all.at(id).kind != StepKind::Phony || all.at(id).target.isEmpty())
            continue;
        const std::optional<NodeId> node = graph.find(all.at(id).target);
        (node && graph.node(*node).kind == NodeKind::Utility ? ofCustomTargets : ofOthers).append(id);
    }
    for (const StepId id : ofCustomTargets + ofOthers)
        passTargetOn(steps, id);
}

} // namespace

QStringList addNinjaSteps(StepList &steps, const Build &build, Sources &sources)
{
    const std::optional<SourceText> top = topNinjaFile(build, sources);
    if (!top)
        return {};
    QStringList depfiles;
    QList<SourceText> files{*top};
    QSet<QString> included{top->name()};
    while (!files.isEmpty()) {
        NinjaSteps file = readNinjaSteps(files.takeFirst(), steps.paths(), sources.progress());
        for (Step &step : file.steps)
            steps.add(std::move(step));
        steps.time().defaults += file.defaults;
        depfiles += file.depfiles;
        for (const QString &name : std::as_const(file.includes)) {
            const bool isWanted = !name.endsWith(u"rules.ninja") && !included.contains(name);
            included.insert(name);
            if (const auto text = isWanted ? sources.open(name, SourceKind::Ninja) : std::nullopt)
                files.append(*text);
        }
    }
    assignCustomCommands(steps, build.graph);
    return depfiles;
}

} // namespace buildscope
