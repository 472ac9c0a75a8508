#include "core/analysis/flags/FlagsSummary.h"

#include "core/analysis/flags/FlagListing.h"
#include "core/model/Language.h"
#include "core/model/Sorting.h"
#include "core/model/Wording.h"
#include "core/model/flags/OptimizationSurvey.h"

namespace buildscope {
namespace {

QString optimizationText(const FlagSet &set)
{
    const FlagEffect &effect = set.effect;
    if (effect.isDeviceCodeUnoptimized)
        return u"-G"_s;
    if (effect.optimization.isEmpty())
        return {};
    if (effect.optimizationFlag < 0)
        return set.syntax == FlagSyntax::Nvcc ? tr("device only") : tr("none");
    if (set.syntax == FlagSyntax::Msvc)
        return effect.isUnoptimized() ? u"/Od"_s : u"/O"_s + effect.optimization;
    return u"-O"_s + effect.optimization;
}

QString standardText(const FlagSet &set)
{
    const QString &standard = set.effect.standard;
    if (standard.isEmpty() || set.language == u"Fortran")
        return standard.isEmpty() ? standard : u"Fortran "_s + standard;
    return (set.language == u"C" || set.language == u"OBJC" ? u"C"_s : u"C++"_s) + standard;
}

QString processorText(const FlagEffect &effect)
{
    return effect.processor == u"native" || effect.instructionSet.isEmpty() ? effect.processor : effect.instructionSet;
}

QStringList gpuTexts(const FlagEffect &effect)
{
    QStringList real;
    QStringList ptx;
    for (const GpuTarget &target : effect.gpuTargets) {
        const QString &name = target.architecture;
        if (target.isVirtual)
            ptx.append(u"PTX "_s + name);
        else
            real.append(!name.isEmpty() && name.front().isDigit() ? u"sm_"_s + name : name);
    }
    return real + ptx;
}

QStringList hardwareTexts(const FlagEffect &effect)
{
    QStringList texts = QStringList{processorText(effect)} + gpuTexts(effect);
    texts.removeAll(QString());
    return texts;
}

QStringList distinct(QStringList texts)
{
    texts.removeAll(QString());
    texts.removeDuplicates();
    return texts;
}

QString optimizationFact(const FlagSet &set)
{
    const FlagEffect &effect = set.effect;
    if (set.syntax != FlagSyntax::Nvcc)
        return optimizationText(set);
    const QString host = effect.optimizationFlag < 0 ? tr("none") : u"-O"_s + effect.optimization;
    return (effect.isDeviceCodeUnoptimized ? tr("%1 for host code; -G turns it off for device code")
                                           : tr("%1 for host code; device code is optimised"))
        .arg(host);
}

QString instructionsFact(const FlagEffect &effect)
{
    QStringList parts{effect.instructionSet, effect.processor};
    if (effect.processor == u"native")
        parts = {tr("those of the machine that compiles (native)")};
    const QString main = distinct(parts).join(u", "_s);
    const QString extensions = effect.extensions.join(u", "_s);
    return main.isEmpty() || extensions.isEmpty() ? main + extensions : u"%1 (%2)"_s.arg(main, extensions);
}

} // namespace

FlagColumns columnsOf(const FlagSet &set)
{
    return {optimizationText(set), standardText(set), hardwareTexts(set.effect).join(u", "_s), lacksOptimization(set)};
}

FlagColumns columnsOf(const BuildFlags &flags, const TargetFlags &target)
{
    FlagColumns columns;
    QStringList levels;
    QStringList standards;
    QStringList usualHardware;
    QStringList otherHardware;
    for (const FlagGroup &group : target.groups) {
        const FlagSet &set = flags.setOf(group);
        levels.append(optimizationText(set));
        standards.append(standardText(set));
        (group.isUsual ? usualHardware : otherHardware) += hardwareTexts(set.effect);
        columns.lacksOptimization |= lacksOptimization(set);
    }
    levels = distinct(levels);
    const bool isMixed = distinct(QStringList(levels).replaceInStrings(u"/"_s, u"-"_s)).size() > 1;
    columns.optimization = isMixed ? tr("mixed") : levels.value(0);
    columns.standard = distinct(standards).join(u", "_s);
    usualHardware = distinct(usualHardware);
    otherHardware = distinct(usualHardware + otherHardware).mid(usualHardware.size());
    otherHardware.sort();
    const QString some = otherHardware.isEmpty() ? QString() : tr("some %1").arg(otherHardware.join(u", "_s));
    columns.hardware = distinct({usualHardware.join(u", "_s), some}).join(u"; "_s);
    return columns;
}

QString differenceText(const BuildFlags &flags, const TargetFlags &target, const FlagGroup &group)
{
    const FlagSet &set = flags.setOf(group);
    const FlagSet &usual = flags.setOf(target.groups.at(group.usual));
    if (group.isUsual)
        return {};
    // Options tell more than definitions, and those more than folders.
    const auto textsOnlyIn = [](const FlagSet &one, const FlagSet &other) {
        QStringList texts;
        for (const int index : sortedBy(flagsOnlyIn(one, other), [&one](int each) { return kindOf(one.flags[each]); }))
            texts.append(one.flags[index].text());
        return texts.join(u' ');
    };
    if (const QString added = textsOnlyIn(set, usual); !added.isEmpty())
        return added;
    const QString leftOut = textsOnlyIn(usual, set);
    return leftOut.isEmpty() ? tr("in order or compiler") : tr("without %1").arg(leftOut);
}

QString differingFilesText(const TargetFlags &target)
{
    qsizetype count = 0;
    for (const FlagGroup &group : target.groups)
        count += group.isUsual ? 0 : group.units.size();
    return count == 0 ? QString() : counted(count, tr("%1 file"), tr("%1 files"));
}

QList<std::pair<QString, QString>> effectFacts(const FlagSet &set)
{
    const FlagEffect &effect = set.effect;
    QStringList abi;
    for (auto each = effect.abi.cbegin(); each != effect.abi.cend(); ++each)
        abi.append(each.key() + u'=' + each->value);
    QList<std::pair<QString, QString>> facts{
        {tr("Compiler"), set.compiler.join(u' ')},
        {tr("Language"), set.compiler.isEmpty() ? languageName(set.language) : QString()},
        {tr("Optimisation"), optimizationFact(set)},
        {tr("Debug information"), effect.hasDebugInfo ? tr("yes") : tr("no")},
        {tr("Standard"), standardText(set)},
        {tr("Instructions"), instructionsFact(effect)},
        {tr("GPU code"), gpuTexts(effect).join(u", "_s)},
        {tr("ABI"), abi.join(u", "_s)},
        {tr("Sanitizers"), effect.sanitizers.join(u", "_s)},
    };
    facts.removeIf([](const auto &fact) { return fact.second.isEmpty(); });
    return facts;
}

QString countsSentence(const BuildFlags &flags)
{
    const QString files = counted(flags.unitCount(), tr("%1 file"), tr("%1 files"));
    const QString sets = counted(flags.sets.size(), tr("%1 set of flags"), tr("%1 sets of flags"));
    return flags.configuration.isEmpty() ? tr("%1 in %2.").arg(files, sets)
                                         : tr("%1 in %2, for %3.").arg(files, sets, flags.configuration);
}

QString optimizationSentence(const BuildFlags &flags)
{
    const OptimizationSurvey survey = surveyOptimization(flags);
    if (survey.optimizedFiles == flags.unitCount())
        return tr("All are optimised.");
    if (survey.unoptimizedFiles == 0)
        return survey.optimizedFiles == 0 ? QString() : tr("None is known to lack optimisation.");
    if (survey.optimizedFiles == 0)
        return tr("They are not optimised.");
    const QString files = counted(survey.unoptimizedFiles, tr("%1 file"), tr("%1 files"));
    const QStringList targets = survey.targetNames();
    const QString subject = targets.isEmpty() ? files : tr("%1 of %2").arg(files, listed(targets, 3));
    return (survey.unoptimizedFiles == 1 ? tr("%1 is not optimised.") : tr("%1 are not optimised.")).arg(subject);
}

QString targetLabel(const TargetFlags &target)
{
    return target.name.isEmpty() ? tr("(target unknown)") : target.name;
}

} // namespace buildscope
