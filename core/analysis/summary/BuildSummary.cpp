#include "core/analysis/summary/BuildSummary.h"

#include "core/analysis/summary/ToolUse.h"
#include "core/knowledge/Offloading.h"
#include "core/model/CMakeValue.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Sorting.h"
#include "core/model/Version.h"
#include "core/model/Wording.h"
#include "core/model/binaries/BuildBinaries.h"
#include "core/model/flags/BuildFlags.h"

#include <algorithm>

namespace buildscope {
namespace {

Presence stateOf(const Build &build, QStringView id)
{
    const Tool *tool = build.tool(id);
    return tool ? tool->state : Presence::Unknown;
}

bool isInUse(const Build &build, QStringView id)
{
    return stateOf(build, id) == Presence::Found && useOf(*build.tool(id), build) != ToolUse::Unused;
}

/// By the files' flags where they are known, since a project may find OpenACC and not use it.
QStringList offloadingWays(const Build &build)
{
    if (!build.flags || build.flags->sets.isEmpty())
        return stateOf(build, u"offload") == Presence::Found ? QStringList{build.tool(u"offload")->vendor}
                                                             : QStringList();
    QSet<QString> options;
    for (const FlagSet &set : build.flags->sets) {
        for (const Flag &flag : set.flags)
            options.insert(flag.option);
    }
    QStringList ways;
    for (const QString &option : std::as_const(options))
        ways.append(offloadingOf(option));
    ways.removeAll(QString());
    ways.sort();
    ways.removeDuplicates();
    return ways;
}

/// The ways to a GPU that the build has: toolkits that were found, and switches for those that need none.
QStringList gpuRoutes(const Build &build, const QList<Feature> &features)
{
    QStringList routes = offloadingWays(build);
    using Route = std::pair<QStringView, QStringView>;
    for (const auto &[id, name] : {Route{u"cuda", u"CUDA"}, Route{u"rocm", u"ROCm"}, Route{u"sycl", u"SYCL"}}) {
        if (isInUse(build, id))
            routes.append(u"%1 %2"_s.arg(name, build.tool(id)->version).trimmed());
    }
    for (const QString &name : {u"Metal"_s, u"Vulkan"_s, u"OpenCL"_s}) {
        const QString ending = u'_' + name.toUpper();
        const auto asksForIt = [&](const Feature &feature) {
            return feature.isOn && !feature.isLost && feature.name.endsWith(ending);
        };
        // Metal comes with the system. The others are often on by default, to be used only if they are there.
        const Package *package = build.package(name);
        if ((name == u"Metal" || (package && package->state == Presence::Found))
            && std::ranges::any_of(features, asksForIt))
            routes.append(name);
    }
    return routes;
}

/// The end of the sentence for a build that wanted a GPU toolkit and goes without. Empty for any other.
QString lackOfToolkits(const Build &build)
{
    QStringList missing;
    for (const QStringView id : {u"cuda", u"rocm"}) {
        if (stateOf(build, id) != Presence::Missing)
            continue;
        const Tool &tool = *build.tool(id);
        if (!tool.tooOldVersion.isEmpty())
            return tr(", for which %1 %2 is too old").arg(tool.title, tool.tooOldVersion);
        missing.append(tool.title);
    }
    return missing.isEmpty() ? QString() : tr(", which did not find %1").arg(listed(missing));
}

/// What shares the work out among processors and machines.
QStringList parallelisms(const Build &build)
{
    QStringList names;
    if (isInUse(build, u"mpi"))
        names.append(build.tool(u"mpi")->vendor.isEmpty() ? tr("MPI") : build.tool(u"mpi")->vendor);
    for (const QStringView id : {u"tbb", u"openmp"}) {
        const Tool *tool = build.tool(id);
        if (tool && build.structure.isGenerated && useOf(*tool, build) == ToolUse::Used)
            names.append(tool->title);
    }
    return names;
}

/// These compilers reach a GPU by one flag, or by a file's ending, which neither a cache nor a log need show.
bool mayOffloadUnseen(const Build &build)
{
    const auto offloads = [](const Tool &tool) {
        return tool.isCompiler() && isOneOf(tool.vendor, {u"NVHPC", u"PGI", u"Cray"});
    };
    const auto hasCudaFortran = [](const TargetFlags &target) {
        return std::ranges::any_of(target.groups, [](const FlagGroup &group) {
            return std::ranges::any_of(
                group.units, [](const CompileUnit &unit) { return unit.file.endsWith(u".cuf", Qt::CaseInsensitive); });
        });
    };
    return std::ranges::any_of(build.toolchain, offloads)
           && (!build.flags || build.flags->sets.isEmpty()
               || std::ranges::any_of(build.flags->targets, hasCudaFortran));
}

/// Whether the absence of a GPU toolkit means anything: a fragment of a log or an early failure may just not show it.
bool showsWholeConfigure(const Build &build)
{
    if (build.outcome == Outcome::Failed || build.outcome == Outcome::Looping)
        return stateOf(build, u"cuda") == Presence::Off;
    return build.hasCache || !build.structure.languages.isEmpty()
           || (build.outcome == Outcome::Succeeded && !build.lastRun()->compilers.isEmpty());
}

QString outcomeSentence(const Build &build)
{
    const Run *run = build.lastRun();
    if (!run)
        return {};
    const QString which =
        build.runs.size() > 1 ? tr("The last of %1 configure runs").arg(build.runs.size()) : tr("The configure");
    const Phase failed = run->phases.key(Outcome::Failed, Phase::Configure);
    switch (build.outcome) {
    case Outcome::Succeeded:
        return tr("%1 succeeded.")
            .arg(run->phases.value(Phase::Compile) == Outcome::Succeeded ? tr("The build") : which);
    case Outcome::Failed:
        if (failed == Phase::Load)
            return tr("What was built failed when it was loaded or run.");
        return failed > Phase::Configure ? tr("A step of the build failed.") : tr("%1 failed.").arg(which);
    case Outcome::Looping:
        return tr("The configure starts over without end.");
    case Outcome::Unknown:
        break;
    }
    return run->phases.contains(Phase::Compile) ? tr("The log does not show how the build ended.")
                                                : tr("The log does not show how the configure ended.");
}

bool holdsOnlyBinaries(const Build &build)
{
    return build.binaries && build.binaries->input > BuildBinaries::Input::Build;
}

QString sentenceOf(const Build &build, const QList<Feature> &features)
{
    if (holdsOnlyBinaries(build))
        return tr(
            "Binaries without their build. The Binaries view, or \"buildscope-cli loads\", shows what they load.");
    const QStringList routes = gpuRoutes(build, features);
    QStringList kind{build.structure.configurations.size() > 1 ? tr("multi-config") : build.buildType};
    if (!routes.isEmpty() || !build.structure.gpuArchitectures.isEmpty())
        kind.append(tr("GPU"));
    else if (showsWholeConfigure(build) && !mayOffloadUnseen(build))
        kind.prepend(tr("CPU-only"));
    kind.removeAll(QString());

    QString sentence = tr("A %1 build").arg(kind.isEmpty() ? tr("CMake") : kind.join(u' '));
    if (const QStringList companions = routes + parallelisms(build); !companions.isEmpty())
        sentence = tr("%1 with %2").arg(sentence, listed(companions));
    if (routes.isEmpty())
        sentence += lackOfToolkits(build);
    return tr("%1. %2").arg(sentence, outcomeSentence(build)).trimmed();
}

QList<SummaryFact> factsOf(const Build &build)
{
    const auto entry = [&build](const QString &name) {
        return build.variables.find(name) ? Subject{Subject::Kind::Variable, name} : Subject();
    };
    QList<SummaryFact> facts;
    if (holdsOnlyBinaries(build))
        facts.append({counted(build.binaries->artifacts.size(), tr("%1 binary"), tr("%1 binaries")),
                      {},
                      {Subject::Kind::Binary}});
    if (!build.generator.isEmpty())
        facts.append({build.generator, u"generator"_s, entry(u"CMAKE_GENERATOR"_s)});
    if (!build.cmakeVersion.isEmpty())
        facts.append({tr("CMake %1").arg(build.cmakeVersion), u"CMAKE_COMMAND"_s, entry(u"CMAKE_COMMAND"_s)});
    if (stateOf(build, u"system") == Presence::Found)
        facts.append({build.tool(u"system")->headline(), u"toolchain"_s, {Subject::Kind::Tool, u"system"_s}});
    if (!build.hasCache && !build.structure.languages.isEmpty())
        facts.append({build.structure.languages.join(tr(", ")).replace(u"CXX"_s, u"C++"_s)});
    if (const int targets = build.graph.targetCount(); targets > 0)
        facts.append({counted(targets, tr("%1 target"), tr("%1 targets")), u"target"_s, {Subject::Kind::Node}});
    if (!build.packages.isEmpty())
        facts.append({counted(build.packages.size(), tr("%1 package"), tr("%1 packages")),
                      u"package"_s,
                      {Subject::Kind::Package}});
    if (build.hasCache)
        facts.append({counted(build.variables.size(), tr("%1 variable"), tr("%1 variables")),
                      u"cache"_s,
                      {Subject::Kind::Variable}});
    else if (const qsizetype inputs = build.structure.inputs.size(); inputs > 0)
        facts.append({counted(inputs, tr("%1 file read by CMake"), tr("%1 files read by CMake"))});
    return facts;
}

QString harmlessOf(const Build &build)
{
    qsizetype entries = 0;
    qsizetype packages = 0;
    for (const Package &package : build.packages) {
        entries += package.impact.value_or(Impact::Harmless) == Impact::Harmless ? package.notFound.size() : 0;
        packages += package.impact == Impact::Harmless ? 1 : 0;
    }
    if (build.hasCache && entries > 0)
        return counted(entries, tr("%1 NOTFOUND entry needs no action"), tr("%1 NOTFOUND entries need no action"));
    if (packages > 0)
        return counted(packages, tr("%1 missing package needs no action"), tr("%1 missing packages need no action"));
    return {};
}

QList<Tool> toolsAtAGlance(const Build &build)
{
    const Tool *c = build.tool(u"c");
    const Tool *cxx = build.tool(u"cxx");
    const bool isOneCompiler = c && cxx && c->state == Presence::Found && c->headline() == cxx->headline();
    QList<Tool> tools;
    for (const Tool &tool : build.toolchain) {
        const bool isWorthSayingOff = isOneOf(tool.id, {u"cuda", u"rocm", u"mpi"});
        if (tool.state == Presence::Unknown || (tool.state == Presence::Off && !isWorthSayingOff)
            || tool.id == u"system" || (isOneCompiler && &tool == c) || useOf(tool, build) == ToolUse::Unused)
            continue;
        tools.append(tool);
        if (isOneCompiler && &tool == cxx)
            tools.last().title = tr("C / C++");
    }
    return sortedBy(tools, [](const Tool &tool) { return tool.state == Presence::Off; });
}

QList<Tool> unusedToolsOf(const Build &build)
{
    QList<Tool> tools = build.toolchain;
    tools.removeIf([&build](const Tool &tool) { return useOf(tool, build) != ToolUse::Unused; });
    return tools;
}

QString titleOf(const Snapshot &snapshot)
{
    const Build &build = snapshot.build;
    return build.name.isEmpty() ? baseName(snapshot.path) : (build.name + u' ' + build.version).trimmed();
}

} // namespace

QStringList BuildSummary::factTexts() const
{
    QStringList texts;
    for (const SummaryFact &fact : facts)
        texts.append(fact.text);
    return texts;
}

QString BuildSummary::unusedText() const
{
    QStringList names;
    for (const Tool &tool : unusedTools)
        names.append((tool.title + u' ' + tool.version).trimmed());
    return names.isEmpty() ? QString() : tr("Found, but nothing uses it: %1").arg(listed(names));
}

BuildSummary summaryOf(const Snapshot &snapshot)
{
    const Build &build = snapshot.build;
    const QList<Feature> features = featuresOf(build);
    return {.title = titleOf(snapshot),
            .sentence = sentenceOf(build, features),
            .facts = factsOf(build),
            .harmless = harmlessOf(build),
            .tools = toolsAtAGlance(build),
            .unusedTools = unusedToolsOf(build),
            .features = features,
            .folders = foldersOf(build),
            .subprojects = subprojectsOf(build),
            .startingPoints = startingPointsOf(build)};
}

QString gpusOf(const Tool &tool, qsizetype most)
{
    if (tool.state != Presence::Found || tool.id == u"system")
        return {};
    QStringList names;
    for (const QString &architecture : tool.architectures)
        names.append(versionOf(architecture).isNull() ? architecture : u"sm_"_s + architecture);
    return listed(names, most);
}

QString toolGlance(const Tool &tool)
{
    QString text = tool.headline();
    if (tool.state != Presence::Found)
        return text;
    if (const QString gpus = gpusOf(tool); !gpus.isEmpty())
        text = tr("%1 for %2").arg(text, gpus);
    return tool.certainty == Certainty::Inferred ? tr("%1 (inferred)").arg(text) : text;
}

} // namespace buildscope
