#include "core/analysis/flags/FlagListing.h"
#include "core/analysis/flags/FlagsSummary.h"
#include "core/export/html/PartSections.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

#include <numeric>

namespace buildscope {
namespace {

/// Each run of flags beside its origin. Overridden flags are struck out.
Markup flagTable(const BuildFlags &flags, const FlagGroup &group, const QList<int> &shown)
{
    Markup rows;
    for (const FlagRun &run : runsOf(group, shown)) {
        Markup words;
        for (const int index : run.flags) {
            const Flag &flag = flags.setOf(group).flags.at(index);
            words += tag(flag.isEffective() ? "code class=flag" : "del class=flag", flag.text()) + u" "_s;
        }
        rows += Markup::row({words, mutedMarkup(originText(flags, run.origin))});
    }
    return rows.isEmpty() ? rows : tag("table class=origins", rows);
}

Markup groupMarkup(const BuildFlags &flags, const TargetFlags &target, const FlagGroup &group, Quotations &quotations)
{
    constexpr qsizetype mostFiles = 6;
    QStringList files;
    for (const CompileUnit &unit : group.units)
        files.append(unit.file.isEmpty() ? tr("its %1 files").arg(flags.setOf(group).language) : baseName(unit.file));
    const Markup heading = tag("b", listed(files, mostFiles)) + u" "_s + quotations.cite(group.units.value(0).origin);
    if (const QString difference = differenceText(flags, target, group); !difference.isEmpty())
        return tag("p", heading + u"\n"_s + tr("Unlike the others: ") + codeMarkup(difference));
    QList<int> all(flags.setOf(group).flags.size());
    std::iota(all.begin(), all.end(), 0);
    return tag("p", heading) + flagTable(flags, group, all);
}

Markup targetMarkup(const BuildFlags &flags, const TargetFlags &target, Quotations &quotations)
{
    constexpr qsizetype mostGroups = 30;
    Markup content;
    for (const FlagGroup &group : target.groups.mid(0, mostGroups))
        content += groupMarkup(flags, target, group, quotations);
    if (target.groups.size() > mostGroups)
        content +=
            tag("p class=muted", tr("And %1 more sets of flags.").arg(grouped(target.groups.size() - mostGroups)));
    const FlagColumns columns = columnsOf(flags, target);
    QStringList facts{counted(target.unitCount(), tr("%1 file"), tr("%1 files")),
                      columns.lacksOptimization ? tr("optimisation: %1").arg(columns.optimization)
                                                : columns.optimization,
                      columns.standard, columns.hardware};
    facts.removeAll(QString());
    const Markup remark =
        tag(columns.lacksOptimization ? "span class=changed" : "span class=muted", facts.join(u" · "));
    return tag("details", tag("summary", tag("b", targetLabel(target)) + u" "_s + remark) + content);
}

} // namespace

Markup flagsMarkup(const Build &build, Quotations &quotations)
{
    constexpr qsizetype mostUnfolded = 20;
    if (!build.flags || build.flags->targets.isEmpty())
        return {};
    const BuildFlags &flags = *build.flags;
    Markup targets;
    for (const TargetFlags &target : flags.targets)
        targets += targetMarkup(flags, target, quotations);
    if (flags.targets.size() > mostUnfolded)
        targets = Markup::fold(tr("Targets: %1").arg(grouped(flags.targets.size())), targets);
    return tag("p", countsSentence(flags) + u' ' + optimizationSentence(flags)) + targets;
}

} // namespace buildscope
