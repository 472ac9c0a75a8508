#include "core/diagnose/RuleFamilies.h"

#include "core/knowledge/KnownPackages.h"
#include "core/knowledge/OptionNames.h"
#include "core/model/CMakeValue.h"
#include "core/model/Pattern.h"

#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope::rules {
namespace {

constexpr qsizetype mostSuspects = 50;
constexpr qsizetype shortestAbbreviation = 9; ///< CUDA_ARCH, BUILD_TYPE.

/// A variable that was given and that nothing declares. Only CMake's warning proves that nothing reads it either.
struct Suspect {
    Variable variable;
    Origin warning;
};

/// CMake reads these although a cache need not hold them. They are never a slip for something else.
const QStringList &standardVariables()
{
    static const QStringList names =
        u"BUILD_SHARED_LIBS BUILD_TESTING CMAKE_BUILD_TYPE CMAKE_CUDA_ARCHITECTURES CMAKE_CUDA_COMPILER "
        "CMAKE_CUDA_HOST_COMPILER CMAKE_CXX_COMPILER CMAKE_CXX_STANDARD CMAKE_C_COMPILER CMAKE_HIP_ARCHITECTURES "
        "CMAKE_INSTALL_PREFIX CMAKE_PREFIX_PATH CMAKE_TOOLCHAIN_FILE CUDAToolkit_ROOT"_s.split(u' ');
    return names;
}

QList<Suspect> suspectsOf(const Scene &scene)
{
    QList<Suspect> suspects;
    for (const Complaint &warning : scene.warnings()) {
        if (!warning.says({u"Manually-specified variables were not used"}))
            continue;
        for (const QString &name : warning.text.section(u':', 1).split(u' ', Qt::SkipEmptyParts).mid(0, mostSuspects)) {
            const Variable *given = scene.setting(name);
            suspects.append({given ? *given : Variable{.name = name}, warning.originOf({name})});
        }
    }
    if (!suspects.isEmpty())
        return suspects;
    for (const Variable &variable : scene.build().variables) {
        if (variable.type == VariableType::Uninitialized && suspects.size() < mostSuspects)
            suspects.append({variable, {}});
    }
    return suspects;
}

bool isSwitch(const Variable &variable)
{
    return variable.type == VariableType::Bool || isSwitchValue(variable.value);
}

/// An option whose value a log does not show was most likely given to switch something on.
bool switchesOn(const Suspect &suspect)
{
    return isOn(suspect.variable.value) || !suspect.variable.origin.isValid();
}

class Resemblance
{
public:
    explicit Resemblance(const Suspect &suspect)
        : m_suspect(suspect)
        , m_feature(featureOf(suspect.variable.name))
    {
    }

    bool matches(const Variable &real) const
    {
        const QString &name = m_suspect.variable.name;
        if (real.name == name)
            return false;
        if (looksLikeSlip(name, real.name))
            return true;
        if (m_suspect.warning.isValid() && name.size() >= shortestAbbreviation && real.name.contains(name)
            && standardVariables().contains(real.name))
            return true;
        const bool isUnsetHint = real.type == VariableType::Path && (real.value.isEmpty() || isNotFound(real.value));
        if (m_suspect.warning.isValid() && isUnsetHint && name.startsWith(real.name + u'_'))
            return true;
        const bool isWish = switchesOn(m_suspect) || (m_suspect.warning.isValid() && isSwitch(m_suspect.variable));
        if (!isWish || !isSwitch(real))
            return false;
        const QString feature = featureOf(real.name);
        return feature == m_feature
               || (m_suspect.warning.isValid() && !acceleratorOf(feature).isEmpty()
                   && acceleratorOf(feature) == acceleratorOf(m_feature));
    }

private:
    const Suspect &m_suspect;
    QString m_feature;
};

/// The real options that the suspect may have been meant for, the most alike first.
QList<Variable> intendedOptions(const Suspect &suspect, const Scene &scene)
{
    if (standardVariables().contains(suspect.variable.name))
        return {};
    const Resemblance resemblance(suspect);
    QList<Variable> options;
    const auto consider = [&](const Variable &real) {
        if (resemblance.matches(real))
            options.insert(looksLikeSlip(suspect.variable.name, real.name) ? 0 : options.size(), real);
    };
    for (const Variable &variable : scene.build().variables) {
        if (!variable.isInternal() && variable.type != VariableType::Uninitialized)
            consider(variable);
    }
    for (const SummaryEntry &entry : scene.run().summary) {
        if (!entry.name.contains(u' ') && entry.name.contains(u'_'))
            consider({.name = entry.name, .value = entry.value, .origin = entry.origin});
    }
    for (const QString &name : standardVariables())
        consider({.name = name, .value = scene.value(name)});
    return options;
}

bool hasWantedValue(const Variable &real, const Suspect &suspect)
{
    if (switchesOn(suspect))
        return isOn(real.value);
    return isSwitch(suspect.variable) ? isOff(real.value) : real.value == suspect.variable.value;
}

/// Wrappers pass switches for Python and for tests to every project, so those prove nothing.
bool isAbsentLibrary(const QString &feature, const Scene &scene)
{
    if (const QString tool = acceleratorOf(feature); !tool.isEmpty())
        return !scene.has(tool);
    const Package *package = packageNamed(scene, feature);
    return isKnownLibrary(feature) && !isOneOf(properName(feature), {u"Python", u"NumPy", u"GTest", u"benchmark"})
           && (!package || package->state != Presence::Found);
}

Diagnosis diagnoseIgnored(const Scene &scene, const Suspect &suspect)
{
    const QString &name = suspect.variable.name;
    return Diagnosis(scene, tr("The option %1 had no effect").arg(name), Severity::Warning)
        .because(suspect.warning.isValid()
                     ? tr("It was given, but nothing in the project reads it.")
                     : tr("It was given, but the project declares no such option: its type is UNINITIALIZED."))
        .guessed(!suspect.warning.isValid())
        .seenAt(suspect.warning)
        .aboutVariable(name)
        .aboutTool(acceleratorOf(featureOf(name)));
}

Explanation diagnoseSuspect(const Suspect &suspect, const Scene &scene)
{
    const Variable &given = suspect.variable;
    const QList<Variable> options = intendedOptions(suspect, scene);
    if (std::ranges::any_of(options, [&](const Variable &real) { return hasWantedValue(real, suspect); }))
        return {};
    if (!options.isEmpty()) {
        const Variable &real = options.first();
        return diagnoseIgnored(scene, suspect)
            .because(tr("The real option is probably %1.").arg(real.name))
            .because(tr("That one is still %1."), real.value)
            .seenAt(real.origin)
            .aboutVariable(real.name)
            .fix(tr("Use %1 instead.").arg(real.name))
            .configure({{real.name, given.origin.isValid() ? given.value : u"ON"_s}}, {u"-U"_s + given.name});
    }
    if (!suspect.warning.isValid() || !switchesOn(suspect) || !isAbsentLibrary(featureOf(given.name), scene))
        return {};
    return diagnoseIgnored(scene, suspect)
        .because(tr(
            "The name is misspelt or out of date, or belongs to a part that is off, so the build lacks that feature."))
        .fix(tr("Look up the real name among the project's options."))
        .configure({}, {u"-N"_s, u"-LH"_s});
}

} // namespace

Diagnoses inspectUnusedVariables(const Scene &scene)
{
    Diagnoses diagnoses;
    QStringList extras;
    Evidence evidence;
    for (const Suspect &suspect : suspectsOf(scene)) {
        if (const Explanation ignored = diagnoseSuspect(suspect, scene)) {
            diagnoses.append(*ignored);
        } else if (suspect.warning.isValid()) {
            extras.append(suspect.variable.name);
            evidence.append(suspect.warning);
        }
    }
    if (!extras.isEmpty()) {
        diagnoses.append(
            Diagnosis(scene, tr("The project does not use %1").arg(listed(extras, 3)), Severity::Note)
                .because(tr("Nothing suggests that a feature was lost by it. Scripts and IDEs often pass "
                            "such extras."))
                .seenAt(evidence)
                .fix(tr("If you expected an effect, check the spelling. Otherwise leave the option out.")));
    }
    return diagnoses;
}

} // namespace buildscope::rules
