#include "core/analysis/summary/Features.h"

#include "core/analysis/summary/IdleOptions.h"
#include "core/model/CMakeValue.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <QMap>
#include <QSet>

#include <algorithm>

namespace buildscope {
namespace {

/// Not 0 or 1, which outside a BOOL entry may well be numbers.
bool isOnOffWord(const QString &value)
{
    return isOneOf(value, {u"ON", u"OFF", u"TRUE", u"FALSE", u"YES", u"NO"}, Qt::CaseInsensitive);
}

/// CMake's modules and the package managers have switches too, which say nothing of the project.
bool belongsToTool(const Variable &variable)
{
    return startsWithAny(variable.name, {u"CMAKE_", u"CPACK_", u"FETCHCONTENT_", u"CPM_", u"VCPKG_", u"X_VCPKG_"})
           || (variable.advanced && startsWithAny(variable.name, {u"CUDA_", u"HIP_", u"MPI_"}));
}

bool isProbeResult(const Variable &variable)
{
    const QString words = u'_' + variable.name.toUpper() + u'_';
    return containsAny(words, {u"_HAVE_", u"_HAS_", u"_SUPPORTS_", u"COMPILER_SUPPORT"})
           || endsWithAny(words, {u"_FOUND_", u"_WORKS_", u"_COMPILES_", u"_RUNS_", u"_DETECTED_"})
           || variable.help == u"Test "_s + variable.name || variable.help.startsWith(u"Result of ");
}

bool isSwitchEntry(const Variable &variable)
{
    return variable.type == VariableType::Bool || isOnOffWord(variable.value);
}

/// Whether the name says that it picks what does the work.
bool namesBackend(const QString &name)
{
    const QString words = u'_' + name.toUpper();
    return endsWithAny(words,
                       {u"_RUNTIME", u"_VENDOR", u"_BACKEND", u"_BACKENDS", u"_PROVIDER", u"_BLAS", u"_GPU", u"_DEVICE",
                        u"_THREADING", u"_IMPL", u"_ENGINE", u"_SIMD", u"_BASELINE", u"_PRECISION", u"_TO_BUILD"});
}

bool isChoice(const Variable &variable)
{
    const bool isText = variable.type == VariableType::String || variable.type == VariableType::Uninitialized;
    return isText && !variable.value.isEmpty() && !isNotFound(variable.value) && !variable.value.contains(u'/')
           && (!variable.choices.isEmpty() || namesBackend(variable.name));
}

bool isFeature(const Variable &variable, const IdleOptions &idle)
{
    if (variable.isInternal() || variable.name.startsWith(u'_') || belongsToTool(variable))
        return false;
    return variable.isChanged()
           || ((isSwitchEntry(variable) || isChoice(variable)) && !isProbeResult(variable)
               && !idle.contains(variable.name));
}

Feature featureFrom(const Variable &variable, const Subject &subject)
{
    return {.name = variable.name,
            .help = variable.wasGiven() ? QString() : variable.help,
            .isOn = !isOff(variable.value),
            .subject = subject,
            .value = variable.value,
            .isSwitch = isSwitchEntry(variable),
            .changedFrom = variable.isChanged() ? variable.defaultValue : std::nullopt};
}

/// Orders features: the project's own before its subprojects', hardware first, and warnings and tests last.
class FeatureRanks
{
public:
    explicit FeatureRanks(const Build &build)
    {
        for (const NamedPart &part : build.structure.subprojects)
            m_partPrefixes.insert(firstWord(part.name));
        m_partPrefixes.remove(firstWord(build.name));
        for (const Variable &variable : build.variables) {
            if (variable.type == VariableType::Bool)
                ++m_seriesSizes[seriesOf(variable.name)];
        }
    }

    int of(const QString &name, bool isAdvanced) const
    {
        const QString words = u'_' + name.toUpper() + u'_';
        const bool isHardware =
            endsWithAny(words, {u"_CUDA_", u"_GPU_", u"_ROCM_", u"_HIP_", u"_CUDNN_", u"_NCCL_", u"_MPI_",
                                u"_TENSORRT_", u"_SYCL_", u"_METAL_", u"_VULKAN_", u"_OPENCL_", u"_OPENMP_", u"_BLAS_",
                                u"_MKL_", u"_PYTHON_", u"_DISTRIBUTED_"});
        const bool isChore =
            containsAny(words, {u"TEST", u"WARN", u"WERROR", u"_DOC", u"INSTALL", u"EXAMPLE", u"BENCHMARK", u"SANITIZE",
                                u"_ASAN", u"_TSAN", u"COVERAGE", u"DEBUG", u"VERBOSE"});
        const bool isVerb = containsAny(words, {u"_USE_", u"_WITH_", u"_ENABLE_", u"_BUILD_"});
        // Each of these moves an option down the list by so many places.
        constexpr int forSoftware = 6;
        constexpr int forChore = 8;
        constexpr int forAdvanced = 8;
        constexpr int forNoVerb = 2;
        constexpr int forSubproject = 7;
        constexpr int forSeries = 10;
        constexpr int longSeries = 30;
        constexpr qsizetype mostForLength = 4;
        const bool isInSeries =
            name.count(u'_') > 1 && m_seriesSizes.value(seriesOf(name)) >= longSeries && !isHardware;
        return (isHardware || namesBackend(name) ? 0 : forSoftware) + (isChore ? forChore : 0)
               + (isAdvanced ? forAdvanced : 0) + (isVerb ? 0 : forNoVerb)
               + (m_partPrefixes.contains(firstWord(name)) ? forSubproject : 0) + (isInSeries ? forSeries : 0)
               + static_cast<int>(std::min(name.count(u'_'), mostForLength));
    }

private:
    static QString firstWord(const QString &name)
    {
        return name.first(std::ranges::find_if_not(name, [](QChar c) { return c.isLetterOrNumber(); }) - name.begin())
            .toUpper();
    }

    /// "WITH_LAYER" for a project that has a switch for each of its layers.
    static QString seriesOf(const QString &name) { return name.section(u'_', 0, 1); }

    QSet<QString> m_partPrefixes;
    QHash<QString, int> m_seriesSizes;
};

QSet<QString> lostOptions(const Build &build)
{
    QSet<QString> names;
    for (const Package &package : build.packages) {
        if (package.request && package.impact && *package.impact <= Impact::Degrading)
            names.insert(package.request->name);
    }
    return names;
}

} // namespace

QList<Feature> featuresOf(const Build &build)
{
    const FeatureRanks ranks(build);
    const QSet<QString> lost = lostOptions(build);
    const Run *run = build.hasCache ? nullptr : build.lastRun();
    QMap<int, QList<Feature>> byRank;
    const Variables &options = run ? run->options : build.variables;
    const IdleOptions idle(build, options);
    for (const Variable &variable : options) {
        if (!isFeature(variable, idle))
            continue;
        Feature feature =
            featureFrom(variable, run ? Subject::at(variable.origin) : Subject{Subject::Kind::Variable, variable.name});
        feature.isLost = feature.isOn && lost.contains(variable.name);
        byRank[feature.isLost ? -1 : ranks.of(variable.name, variable.advanced)].append(feature);
    }
    QSet<QString> printed;
    for (const SummaryEntry &entry : run ? run->summary : QList<SummaryEntry>()) {
        if (!isOnOffWord(entry.value) || run->options.find(entry.name) || printed.contains(entry.name))
            continue;
        printed.insert(entry.name);
        byRank[ranks.of(entry.name, false)].append(
            {.name = entry.name, .isOn = isOn(entry.value), .subject = Subject::at(entry.origin)});
    }
    QList<Feature> features;
    for (const QList<Feature> &equals : std::as_const(byRank))
        features += equals;
    return features;
}

QList<Feature> featuresIn(FeatureList list, QList<Feature> features)
{
    features.removeIf([list](const Feature &feature) {
        if (list == FeatureList::Changed)
            return !feature.changedFrom;
        if (!feature.isSwitch)
            return list != FeatureList::Choices || feature.changedFrom;
        return list != (feature.isOn ? FeatureList::On : FeatureList::Off);
    });
    return features;
}

QString headingOf(FeatureList list)
{
    return std::array{tr("Changed from the defaults: %1"), tr("Choices: %1"), tr("Features on: %1"),
                      tr("Features off: %1")}
        .at(static_cast<size_t>(list));
}

QString featureLabel(const Feature &feature, FeatureList list)
{
    constexpr qsizetype longestValue = 40;
    return list >= FeatureList::On ? feature.name : feature.name + u'=' + elided(feature.value, longestValue);
}

} // namespace buildscope
