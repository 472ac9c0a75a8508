#include "core/assemble/time/GeneratedSteps.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/readers/MakefileReader.h"
#include "core/readers/time/MakeRuleReader.h"

#include <algorithm>

namespace buildscope {
namespace {

/// Turns the rules of one target's build.make into steps. Make first builds the targets that this one needs, then the
/// goal `depend` with its custom commands, and then the goal `build`.
class MakefileTarget
{
public:
    MakefileTarget(StepList &steps, QString name, QString directory, QList<PathId> neededTargets)
        : m_steps(steps)
        , m_name(std::move(name))
        , m_directory(std::move(directory))
        , m_neededTargets(std::move(neededTargets))
        , m_depend(own(u"depend"_s))
    {
    }

    /// Returns the depfiles.
    QStringList add(const QList<MakefileRule> &rules)
    {
        m_steps.add({.kind = StepKind::Phony,
                     .outputs = {own(u"all"_s)},
                     .inputs = {m_depend, own(u"build"_s)},
                     .orderOnlyInputs = m_neededTargets});
        QStringList depfiles{childPath(m_directory, u"depend.make"_s)};
        for (const MakefileRule &rule : rules) {
            // Two targets that use one custom command each have its rule.
            if (m_steps.producer(rule.output) >= 0 || isOnlyOnRequest(rule))
                continue;
            const StepId maker = m_steps.producer(rule.prerequisites.value(0, -1));
            if (rule.recipe == MakefileRule::Recipe::Touch && maker >= 0) {
                m_steps.addOutput(maker, rule.output);
                continue;
            }
            const Step step = stepOf(rule);
            if (step.kind == StepKind::Compile)
                depfiles.append(normalPath(spelling(rule.output)) + u".d"_s);
            m_steps.add(step);
        }
        return depfiles;
    }

private:
    PathId own(const QString &name) { return m_steps.paths().idOf(childPath(m_directory, name)); }
    QString spelling(PathId path) { return m_steps.paths().spelling(path); }

    bool needs(const MakefileRule &rule, QStringView name)
    {
        return std::ranges::any_of(rule.prerequisites, [&](PathId each) { return spelling(each).endsWith(name); });
    }

    bool isOnlyOnRequest(const MakefileRule &rule)
    {
        return rule.output == own(u"clean"_s) || needs(rule, u"cmake_force");
    }

    StepKind kindOf(const MakefileRule &rule)
    {
        if (rule.recipe != MakefileRule::Recipe::Commands || rule.output == m_depend)
            return StepKind::Phony;
        if (needs(rule, u"flags.make"))
            return StepKind::Compile;
        return needs(rule, u"build.make") ? StepKind::Link : StepKind::Custom;
    }

    Step stepOf(const MakefileRule &rule)
    {
        Step step{.kind = kindOf(rule),
                  .target = m_name,
                  .outputs = {rule.output},
                  .inputs = rule.prerequisites,
                  .origin = rule.origin};
        const bool comesSecond = step.kind == StepKind::Compile || step.kind == StepKind::Link;
        step.orderOnlyInputs = comesSecond ? QList<PathId>{m_depend} : m_neededTargets;
        if (step.kind == StepKind::Compile) {
            const auto source = std::ranges::find_if(rule.prerequisites, [this](PathId each) {
                return !endsWithAny(spelling(each), {u"flags.make", u".rsp", u"compiler_depend.ts"});
            });
            step.source = source == rule.prerequisites.end() ? -1 : *source;
        }
        return step;
    }

    StepList &m_steps;
    QString m_name;
    QString m_directory;
    QList<PathId> m_neededTargets;
    PathId m_depend;
};

void addConfigureStep(StepList &steps, const Build &build)
{
    Step step{.kind = StepKind::Configure, .outputs = {steps.paths().idOf(u"Makefile")}};
    for (const ConfigureInput &input : build.structure.inputs)
        step.inputs.append(steps.paths().idOf(input.path));
    steps.add(step);
}

} // namespace

QStringList addMakefileSteps(StepList &steps, const Build &build, Sources &sources)
{
    const auto text = sources.open(u"CMakeFiles/Makefile2"_s, SourceKind::Makefile2);
    if (!text)
        return {};
    QStringList depfiles;
    const GeneratedBuild generated = readMakefile2(*text).value;
    for (const GeneratedTarget &target : generated.targets) {
        const QString directory = generated.words.word(target.outputs.first());
        const auto rules = sources.open(childPath(directory, u"build.make"_s), SourceKind::Other);
        if (!rules)
            continue;
        QList<PathId> needed;
        for (const WordMention &other : target.prerequisites)
            needed.append(steps.paths().idOf(childPath(generated.words.word(other.word), u"all"_s)));
        depfiles += MakefileTarget(steps, target.name, directory, needed).add(readMakefileRules(*rules, steps.paths()));
    }
    if (steps.time().steps.isEmpty())
        return {};

    // Each folder's `all` lists the targets that are built by default.
    for (const MakefileRule &rule : readMakefileRules(*text, steps.paths())) {
        if (steps.producer(rule.output) < 0 && baseName(steps.paths().spelling(rule.output)) == u"all")
            steps.add({.kind = StepKind::Phony, .outputs = {rule.output}, .inputs = rule.prerequisites});
    }
    steps.time().defaults = {steps.paths().idOf(u"all")};
    addConfigureStep(steps, build);
    return depfiles;
}

} // namespace buildscope
