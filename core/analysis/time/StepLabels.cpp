#include "core/analysis/time/StepLabels.h"

#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

#include <array>

namespace buildscope {

QString stepLabel(const BuildTime &time, StepId step)
{
    const Step &shown = time.steps.at(step);
    if (shown.kind == StepKind::Compile)
        return time.shortPath(shown.source < 0 ? shown.outputs.first() : shown.source);
    const QString output = time.shortPath(shown.outputs.first());
    if (shown.kind == StepKind::Link)
        return tr("link %1").arg(baseName(output));
    // The command of a custom target has a made-up output.
    const bool isOfTarget = !shown.target.isEmpty() && baseName(parentFolder(output)) == u"CMakeFiles";
    return isOfTarget ? tr("run %1").arg(shown.target) : tr("generate %1").arg(output);
}

QString stepName(const BuildTime &time, StepId step)
{
    return time.paths.at(time.steps.at(step).outputs.first());
}

QString stepCount(qsizetype count)
{
    return counted(count, tr("%1 step"), tr("%1 steps"));
}

QString toString(StepKind kind)
{
    static const std::array words{u"compile"_s, u"link"_s, u"custom"_s, u"configure"_s, u"phony"_s};
    return words.at(static_cast<size_t>(kind));
}

QStringList targetsOfSteps(const BuildTime &time, const QList<StepId> &steps)
{
    QStringList targets;
    for (const StepId step : steps)
        targets.append(time.steps.at(step).target);
    targets.removeDuplicates();
    targets.removeAll(QString());
    return targets;
}

QString targetLabel(const QString &target)
{
    return target.isEmpty() ? tr("(no target)") : target;
}

} // namespace buildscope
