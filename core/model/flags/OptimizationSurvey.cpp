#include "core/model/flags/OptimizationSurvey.h"

#include "core/model/Pattern.h"
#include "core/model/Sorting.h"

#include <algorithm>

namespace buildscope {

bool lacksOptimization(const FlagSet &set)
{
    const FlagEffect &effect = set.effect;
    if (set.syntax == FlagSyntax::Nvcc)
        return effect.isDeviceCodeUnoptimized || (effect.isUnoptimized() && effect.optimizationFlag >= 0);
    return effect.isUnoptimized();
}

QStringList OptimizationSurvey::targetNames() const
{
    QStringList names;
    for (const TargetGroup &each : unoptimized)
        names.append(each.target->name);
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

OptimizationSurvey surveyOptimization(const BuildFlags &flags)
{
    OptimizationSurvey survey;
    for (const TargetFlags &target : flags.targets) {
        for (const FlagGroup &group : target.groups) {
            const FlagSet &set = flags.setOf(group);
            if (lacksOptimization(set)) {
                survey.unoptimizedFiles += group.units.size();
                survey.unoptimized.append({&target, &group});
            } else if (!set.effect.optimization.isEmpty() && !set.effect.isUnoptimized()) {
                survey.optimizedFiles += group.units.size();
            }
        }
    }
    survey.unoptimized =
        sortedBy(survey.unoptimized, [](const TargetGroup &each) { return -each.group->units.size(); });
    return survey;
}

bool isDebugConfiguration(const QString &name)
{
    return !name.startsWith(u"rel", Qt::CaseInsensitive) && containsAny(name, {u"deb", u"dbg"}, Qt::CaseInsensitive);
}

bool isOptimizationMissing(const BuildFlags &flags)
{
    return !isDebugConfiguration(flags.configuration) && std::ranges::any_of(flags.sets, lacksOptimization);
}

} // namespace buildscope
