#include "core/analysis/summary/Features.h"

#include "core/model/CMakeValue.h"
#include "core/model/Pattern.h"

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

bool isFeature(const Variable &variable)
{
    const bool isSwitch = variable.type == VariableType::Bool || isOnOffWord(variable.value);
    return isSwitch && !variable.isInternal() && !variable.name.endsWith(u"_FOUND")
           && !startsWithAny(variable.name, {u"HAVE_", u"_"}) && !belongsToTool(variable);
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
        constexpr qsizetype mostForLength = 4;
        return (isHardware ? 0 : forSoftware) + (isChore ? forChore : 0) + (isAdvanced ? forAdvanced : 0)
               + (isVerb ? 0 : forNoVerb) + (m_partPrefixes.contains(firstWord(name)) ? forSubproject : 0)
               + static_cast<int>(std::min(name.count(u'_'), mostForLength));
    }

private:
    static QString firstWord(const QString &name)
    {
        return name.first(std::ranges::find_if_not(name, [](QChar c) { return c.isLetterOrNumber(); }) - name.begin())
            .toUpper();
    }

    QSet<QString> m_partPrefixes;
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
    for (const Variable &variable : run ? run->options : build.variables) {
        if (!isFeature(variable))
            continue;
        const bool isOn = !isOff(variable.value);
        const bool isLost = isOn && lost.contains(variable.name);
        const Subject subject = run ? Subject::at(variable.origin) : Subject{Subject::Kind::Variable, variable.name};
        byRank[isLost ? -1 : ranks.of(variable.name, variable.advanced)].append(
            {variable.name, variable.wasGiven() ? QString() : variable.help, isOn, isLost, subject});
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

} // namespace buildscope
