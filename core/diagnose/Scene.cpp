#include "core/diagnose/Scene.h"

#include "core/model/CMakeValue.h"
#include "core/model/ForeignPath.h"
#include "core/model/Language.h"
#include "core/model/Pattern.h"

#include <algorithm>

namespace buildscope::rules {
namespace {

/// Rules look around the log for each failure and through the packages for each absent one. These keep that linear.
constexpr qsizetype mostFailures = 500;
constexpr qsizetype mostAbsentPackages = 200;

const Build &emptyBuild()
{
    static const Build empty;
    return empty;
}

QString either(const QString &first, const QString &second)
{
    return first.isEmpty() ? second : first;
}

/// Without a log, the record of CMake's test of a compiler is all that tells why the compiler is unusable.
QList<Complaint> failedCompilerTests(const Build &build)
{
    const auto isBroken = [](const Tool &tool) { return !tool.works.value_or(true); };
    const bool hasBrokenCompiler = std::ranges::any_of(build.toolchain, isBroken);
    QList<Complaint> tests;
    for (const Probe &probe : build.probes) {
        if (hasBrokenCompiler && !probe.passed && !probe.cause.isEmpty() && probe.description.contains(u"compiler"))
            tests.append(Complaint::from(probe));
    }
    return tests;
}

} // namespace

Scene::Scene(const Build &build, const Run &run, bool isLatest)
    : m_build(isLatest ? build : emptyBuild())
    , m_run(run)
    , m_statements(run.lines)
{
    for (const Message &message : run.messages) {
        (message.isError ? m_failures : m_warnings).append(Complaint::from(message));
        m_statements.append({message.text, message.origin});
    }
    for (const FailedStep &step : run.failedSteps)
        m_failures.append(Complaint::from(step));
    if (build.runs.isEmpty())
        m_failures = failedCompilerTests(build);
    std::ranges::sort(m_failures, {}, &Complaint::origin);
    m_failures.resize(std::min(m_failures.size(), mostFailures));
    std::ranges::sort(m_statements, {}, &LocatedText::origin);
}

std::span<const Package> Scene::worstPackages() const
{
    return {m_build.packages.constData(), static_cast<size_t>(std::min(m_build.packages.size(), mostAbsentPackages))};
}

const LocatedText *Scene::statementWith(std::initializer_list<QStringView> anyOf) const
{
    const auto found =
        std::ranges::find_if(m_statements, [&](const LocatedText &line) { return containsAny(line.text, anyOf); });
    return found == m_statements.end() ? nullptr : &*found;
}

QString Scene::textAbove(Origin line, qsizetype mostStatements) const
{
    QStringList texts;
    auto statement = std::ranges::lower_bound(m_statements, line, {}, &LocatedText::origin);
    while (statement != m_statements.begin() && texts.size() < mostStatements)
        texts.append((--statement)->text);
    return texts.join(u' ');
}

const Variable *Scene::setting(const QString &name) const
{
    const Variable *option = m_run.options.find(name);
    return option ? option : m_build.variables.find(name);
}

QString Scene::value(const QString &name) const
{
    const Variable *variable = setting(name);
    return variable && !isNotFound(variable->value) ? variable->value : QString();
}

const Tool &Scene::tool(QStringView id) const
{
    static const Tool unknown;
    const Tool *known = m_build.tool(id);
    return known ? *known : unknown;
}

LoggedCompiler Scene::compiler(const QString &language) const
{
    const auto logged = std::ranges::find(m_run.compilers, language, &LoggedCompiler::language);
    LoggedCompiler result = logged == m_run.compilers.end() ? LoggedCompiler{language} : *logged;
    result.path = either(result.path, value(compilerVariable(language)));
    if (const Tool &known = tool(language.toLower()); known.isCompiler()) {
        result.id = either(result.id, known.vendor);
        result.version = either(result.version, known.version);
        result.path = either(result.path, known.path);
    }
    return result;
}

LoggedCompiler Scene::hostCompiler() const
{
    const LoggedCompiler cxx = compiler(u"CXX"_s);
    return cxx.id.isEmpty() && cxx.path.isEmpty() ? compiler(u"C"_s) : cxx;
}

QString Scene::cudaVersion() const
{
    const LoggedCompiler nvcc = compiler(u"CUDA"_s);
    return either(nvcc.id == u"NVIDIA" ? nvcc.version : QString(), tool(u"cuda").version);
}

QString Scene::cmakeVersion() const
{
    return either(m_run.cmakeVersion, m_build.cmakeVersion);
}

QString Scene::generator() const
{
    return either(m_run.generator, m_build.generator);
}

QString Scene::sourceFolder() const
{
    return either(m_run.sourceFolder, m_build.sourceFolder);
}

QString Scene::buildFolder() const
{
    return either(m_run.buildFolder, m_build.buildFolder);
}

QString Scene::system() const
{
    const QString compilerId = hostCompiler().id;
    const bool hasDrive = isAbsolutePath(buildFolder()) && !buildFolder().startsWith(u'/');
    if (hasDrive || compilerId == u"MSVC" || startsWithAny(generator(), {u"Visual Studio", u"NMake"}))
        return u"Windows"_s;
    return compilerId == u"AppleClang" ? u"Darwin"_s : tool(u"system").vendor;
}

QString Scene::realPath(const QString &path) const
{
    return either(m_build.disk.realPaths.value(path), path);
}

} // namespace buildscope::rules
