#include "core/diagnose/flags/FlagRules.h"
#include "core/knowledge/OptionNames.h"
#include "core/model/Language.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope::rules {
namespace {

const QString buildTypeVariable = u"CMAKE_BUILD_TYPE"_s;

/// The optimising build type that this one is, or was probably meant to be. Empty if there is none.
QString optimizingTypeLike(const QString &type)
{
    for (const QString &known : {u"Release"_s, u"RelWithDebInfo"_s, u"MinSizeRel"_s}) {
        if (type.compare(known, Qt::CaseInsensitive) == 0 || looksLikeSlip(type, known))
            return known;
    }
    if (!type.startsWith(u"rel", Qt::CaseInsensitive))
        return {};
    return type.contains(u"deb", Qt::CaseInsensitive) ? u"RelWithDebInfo"_s : u"Release"_s;
}

/// Whether CMAKE_<LANG>_<suffix> holds this text for any language.
bool anyFlagsVariableHas(const RunContext &context, const QString &suffix, const QRegularExpression &text)
{
    return std::ranges::any_of(QStringList{u"C"_s, u"CXX"_s, u"CUDA"_s, u"Fortran"_s}, [&](const QString &language) {
        return context.value(languageVariable(language, suffix)).contains(text);
    });
}

/// For a type that adds no flags, as an empty one and any name that CMake does not know.
Diagnosis diagnoseBuildType(const RunContext &context, const QString &type, const OptimizationSurvey &survey)
{
    const QString meant = optimizingTypeLike(type);
    Diagnosis diagnosis(context,
                        type.isEmpty()
                            ? tr("The build has no build type, so it is not optimised")
                            : tr("The build type %1 adds no flags, so the build is not optimised").arg(quoted(type)),
                        meant.isEmpty() ? Severity::Note : Severity::Warning);
    diagnosis.keyed({u"build type"_s}).aboutVariable(buildTypeVariable).guessed(survey.unoptimized.isEmpty());
    if (!type.isEmpty())
        diagnosis.because(tr("CMake takes any name, but knows only Debug, Release, RelWithDebInfo and MinSizeRel."));
    if (!survey.unoptimized.isEmpty()) {
        diagnosis
            .because(counted(survey.unoptimizedFiles, tr("%1 file is compiled without optimisation."),
                             tr("%1 files are compiled without optimisation.")))
            .seenAt(survey.unoptimized.first().group->units.first().origin);
    }
    const QString wanted = meant.isEmpty() ? u"Release"_s : meant;
    return diagnosis
        .advise((meant.isEmpty() ? tr("For fast code, set the build type to %1.") : tr("Set the build type to %1."))
                    .arg(wanted))
        .set(buildTypeVariable, wanted);
}

/// The flag that turns the group's optimisation off, or -1 if it only lacks one that turns it on.
int flagAgainstOptimization(const FlagSet &set)
{
    if (!set.effect.isDeviceCodeUnoptimized)
        return set.effect.optimizationFlag;
    const auto isDeviceDebug = [](const Flag &flag) { return isOneOf(flag.option, {u"-G", u"--device-debug"}); };
    const auto found = std::ranges::find_if(set.flags, isDeviceDebug);
    return found == set.flags.end() ? -1 : static_cast<int>(found - set.flags.begin());
}

/// Puts the configuration's usual level back, if the cache is where it was lost.
void adviseRestoring(Diagnosis &diagnosis, const FlagSet &set, const QString &type)
{
    static const QRegularExpression level(uR"((?:^|\s)[-/]O[123sxz])"_s);
    const QString variable = languageVariable(set.language, u"FLAGS_"_s + type.toUpper());
    const RunContext &context = diagnosis.context();
    if (!context.setting(variable)) {
        diagnosis.advise(tr("If that is not intended, add an optimisation flag to these files."));
    } else if (context.value(variable).contains(level)) {
        diagnosis
            .because(tr("%1 asks for it, but the project's CMake code replaces that variable or the build type.")
                         .arg(variable))
            .advise(tr("Look for set(%1 …) or set(CMAKE_BUILD_TYPE …) in the project, and append to the flags instead.")
                        .arg(variable));
    } else {
        diagnosis.because(tr("%1 has none.").arg(variable))
            .aboutVariable(variable)
            .advise(tr("Add one to %1.").arg(variable))
            .extend(variable, set.syntax == FlagSyntax::Msvc ? u"/O2"_s : u"-O2"_s);
    }
}

void adviseRemoving(Diagnosis &diagnosis, const Flag &flag, const FlagOrigin &origin)
{
    diagnosis.advise(
        tr("If that is not intended, remove %1 there, or limit it to the Debug configuration.").arg(flag.text()));
    if (origin.variable.isEmpty())
        return;
    const QRegularExpression word(uR"((?:^|\s)%1(?=\s|$))"_s.arg(QRegularExpression::escape(flag.text())));
    diagnosis.aboutVariable(origin.variable)
        .set(origin.variable, diagnosis.context().value(origin.variable).remove(word).trimmed());
}

QString titleForFiles(const OptimizationSurvey &survey, const QString &type, bool isWhole)
{
    if (isWhole)
        return type.isEmpty() ? tr("The build is not optimised") : tr("The %1 build is not optimised").arg(type);
    const QString files = counted(survey.unoptimizedFiles, tr("%1 file"), tr("%1 files"));
    const QStringList targets = survey.targetNames();
    return (survey.unoptimizedFiles == 1 ? tr("%1 is not optimised") : tr("%1 are not optimised"))
        .arg(targets.isEmpty() ? files : tr("%1 of %2").arg(files, listed(targets, 3)));
}

Diagnosis diagnoseFiles(const RunContext &context, const QString &type, const OptimizationSurvey &survey)
{
    const BuildFlags &flags = *context.build().flags;
    const TargetGroup &largest = survey.unoptimized.first();
    const FlagGroup &group = *largest.group;
    const FlagSet &set = flags.setOf(group);
    const int cause = flagAgainstOptimization(set);
    // Tests and bundled tools are often left unoptimised on purpose, and may be most of a project's files.
    const bool isWhole = survey.unoptimizedFiles >= 9 * survey.optimizedFiles;
    const bool wasAskedFor = !optimizingTypeLike(type).isEmpty()
                             || (cause >= 0 && std::ranges::count(set.flags, cause, &Flag::overriddenBy) > 0);

    Diagnosis diagnosis(context, titleForFiles(survey, type, isWhole),
                        isWhole && wasAskedFor ? Severity::Warning : Severity::Note);
    diagnosis.keyed({isWhole ? u"all"_s : u"some"_s})
        .seenAt(group.units.first().origin)
        .at(isWhole ? QString() : largest.target->name,
            cause < 0 ? StackFrame() : flags.lineOf(group.origins.at(cause)))
        .aboutNodes(isWhole ? QStringList() : survey.targetNames());
    if (cause < 0) {
        diagnosis.because(tr("%1 is compiled without an optimisation flag.").arg(describeFiles(largest)));
        adviseRestoring(diagnosis, set, type);
    } else {
        diagnosis.because(tr("%1 is compiled with %2.").arg(describeFiles(largest), describeFlag(flags, group, cause)));
        adviseRemoving(diagnosis, set.flags.at(cause), group.origins.at(cause));
    }
    return diagnosis;
}

/// Without the files' flags, only a slip in the build type's name shows.
bool isSlipInType(const RunContext &context, const QString &type)
{
    static const QRegularExpression level(uR"([-/]O)"_s);
    return !optimizingTypeLike(type).isEmpty() && context.value(u"CMAKE_CONFIGURATION_TYPES"_s).isEmpty()
           && !anyFlagsVariableHas(context, u"FLAGS"_s, level);
}

} // namespace

Diagnoses inspectOptimization(const RunContext &context)
{
    static const QRegularExpression anything(uR"(\S)"_s);
    const Build &build = context.build();
    const QString type = build.flags && !build.flags->configuration.isEmpty() ? build.flags->configuration
                                                                              : context.value(buildTypeVariable);
    const bool isStandard = !type.isEmpty() && type.compare(optimizingTypeLike(type), Qt::CaseInsensitive) == 0;
    const bool isProjectsOwn =
        !isStandard && !type.isEmpty() && anyFlagsVariableHas(context, u"FLAGS_"_s + type.toUpper(), anything);
    if (isDebugConfiguration(type) || isProjectsOwn)
        return {};

    const OptimizationSurvey survey = build.flags ? surveyOptimization(*build.flags) : OptimizationSurvey();
    if (survey.unoptimized.isEmpty()) {
        const bool isSlip = survey.optimizedFiles == 0 && !isStandard && isSlipInType(context, type);
        return isSlip ? Diagnoses{diagnoseBuildType(context, type, survey)} : Diagnoses();
    }
    const FlagSet &set = build.flags->setOf(*survey.unoptimized.first().group);
    // Without a cache, an unknown build type may well be Debug.
    if (type.isEmpty() && !build.hasCache && survey.optimizedFiles == 0)
        return {};
    const bool isTypeToBlame = !isStandard && flagAgainstOptimization(set) < 0 && (build.hasCache || !type.isEmpty())
                               && survey.unoptimizedFiles >= survey.optimizedFiles;
    return {isTypeToBlame ? diagnoseBuildType(context, type, survey) : diagnoseFiles(context, type, survey)};
}

} // namespace buildscope::rules
