#include "core/analysis/summary/BuildSummary.h"

#include "core/model/CMakeValue.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Version.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope {
namespace {

Presence stateOf(const Build &build, QStringView id)
{
    const Tool *tool = build.tool(id);
    return tool ? tool->state : Presence::Unknown;
}

/// The ways to a GPU that the build has: toolkits that were found, and switches for those that need none.
QStringList gpuRoutes(const Build &build, const QList<Feature> &features)
{
    QStringList routes;
    using Route = std::pair<QStringView, QStringView>;
    for (const auto &[id, name] : {Route{u"cuda", u"CUDA"}, Route{u"rocm", u"ROCm"}, Route{u"sycl", u"SYCL"}}) {
        if (stateOf(build, id) == Presence::Found)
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

QStringList missingToolkits(const Build &build)
{
    QStringList names;
    for (const QStringView id : {u"cuda", u"rocm"}) {
        if (stateOf(build, id) == Presence::Missing)
            names.append(build.tool(id)->title);
    }
    return names;
}

/// Whether the absence of a GPU toolkit means anything: a fragment of a log or an early failure may just not show it.
bool showsWholeConfigure(const Build &build)
{
    if (build.outcome == Outcome::Failed || build.outcome == Outcome::Looping)
        return stateOf(build, u"cuda") == Presence::Off;
    return build.hasCache || !build.structure.languages.isEmpty()
           || (build.outcome == Outcome::Succeeded && !build.lastRun()->compilers.isEmpty());
}

/// A download fails as a step inside the configure, and an install script with a CMake error after it.
bool failedAfterConfigure(const Run &run)
{
    const auto isInConfigure = [&run](Origin origin) { return origin.file == run.ending.file && origin < run.ending; };
    if (!run.failedSteps.isEmpty())
        return !isInConfigure(run.failedSteps.last().origin);
    const auto error = std::ranges::find_if(run.messages, &Diagnostic::isError);
    return error != run.messages.end() && !isInConfigure(error->origin) && !error->stack.isEmpty()
           && error->stack.last().file.endsWith(u"cmake_install.cmake");
}

QString outcomeSentence(const Build &build)
{
    const Run *run = build.lastRun();
    if (!run)
        return {};
    const QString which =
        build.runs.size() > 1 ? tr("The last of %1 configure runs").arg(build.runs.size()) : tr("The configure");
    switch (build.outcome) {
    case Outcome::Succeeded:
        return tr("%1 succeeded.").arg(which);
    case Outcome::Failed:
        return failedAfterConfigure(*run) ? tr("A step of the build failed.") : tr("%1 failed.").arg(which);
    case Outcome::Looping:
        return tr("The configure starts over without end.");
    case Outcome::Unknown:
        break;
    }
    return tr("The log does not show how the configure ended.");
}

QString sentenceOf(const Build &build, const QList<Feature> &features)
{
    QStringList companions = gpuRoutes(build, features);
    const QStringList missing = companions.isEmpty() ? missingToolkits(build) : QStringList();
    QStringList kind{build.structure.configurations.size() > 1 ? tr("multi-config") : build.buildType};
    // With OpenACC or OpenMP, the ordinary compiler makes the GPU's code and no toolkit is searched for.
    if (!companions.isEmpty() || !build.structure.gpuArchitectures.isEmpty())
        kind.append(tr("GPU"));
    else if (showsWholeConfigure(build))
        kind.prepend(tr("CPU-only"));
    kind.removeAll(QString());
    if (stateOf(build, u"mpi") == Presence::Found)
        companions.append(build.tool(u"mpi")->vendor.isEmpty() ? tr("MPI") : build.tool(u"mpi")->vendor);

    QString sentence = tr("A %1 build").arg(kind.isEmpty() ? tr("CMake") : kind.join(u' '));
    if (!companions.isEmpty())
        sentence = tr("%1 with %2").arg(sentence, listed(companions));
    if (!missing.isEmpty())
        sentence = tr("%1, which did not find %2").arg(sentence, listed(missing));
    return tr("%1. %2").arg(sentence, outcomeSentence(build)).trimmed();
}

QList<SummaryFact> factsOf(const Build &build)
{
    const auto entry = [&build](const QString &name) {
        return build.variables.find(name) ? Subject{Subject::Kind::Variable, name} : Subject();
    };
    QList<SummaryFact> facts;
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
            || tool.id == u"system" || (isOneCompiler && &tool == c))
            continue;
        tools.append(tool);
        if (isOneCompiler && &tool == cxx)
            tools.last().title = tr("C / C++");
    }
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

QList<Feature> BuildSummary::featuresThatAre(bool on) const
{
    QList<Feature> chosen;
    std::ranges::copy_if(features, std::back_inserter(chosen), [on](const Feature &each) { return each.isOn == on; });
    return chosen;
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
