#include "core/diagnose/RuleFamilies.h"

#include "core/knowledge/GpuSupport.h"
#include "core/knowledge/Installations.h"
#include "core/model/Version.h"
#include "core/model/Wording.h"
#include "core/remedy/Installing.h"

#include <utility>

namespace buildscope::rules {
namespace {

Diagnosis &adviseHostCompiler(Diagnosis &diagnosis, const HostCompiler &host, const QString &newest)
{
    const RunContext &context = diagnosis.context();
    if (host.vendor == u"MSVC") {
        // MSVC 19.39 is the toolset 14.39. Only Visual Studio's generators take -T.
        const QString toolset = newest.isEmpty() ? u"14.39"_s : u"14"_s + newest.mid(2);
        const QString install = tr("Install the MSVC toolset %1 with the Visual Studio Installer.").arg(toolset);
        if (context.generator().isEmpty() || context.generator().startsWith(u"Visual Studio"))
            diagnosis.advise(install).set(u"CMAKE_GENERATOR_TOOLSET"_s, u"version="_s + toolset).afresh();
        else
            diagnosis
                .advise(
                    install + u' '
                    + tr("Then configure in a prompt that was set up by “vcvarsall x64 -vcvars_ver=%1”.").arg(toolset))
                .afresh();
    } else if (!versionOf(newest).isNull()) {
        const QString major = QString::number(versionOf(newest).majorVersion());
        const bool isClang = host.vendor == u"Clang";
        const QString program = (isClang ? u"clang++-"_s : u"g++-"_s) + major;
        const bool isLegacy = context.setting(u"CUDA_HOST_COMPILER"_s) && !context.setting(u"CMAKE_CUDA_COMPILER"_s);
        diagnosis
            .advise(tr("Install %1 and name it in CMAKE_CUDA_HOST_COMPILER (CUDA_HOST_COMPILER with the old FindCUDA).")
                        .arg(program))
            .run(aptCommand({isClang ? u"clang-"_s + major : program}, context))
            .set(isLegacy ? u"CUDA_HOST_COMPILER"_s : u"CMAKE_CUDA_HOST_COMPILER"_s, u"/usr/bin/"_s + program)
            .afresh();
    }
    const QString cuda = firstCudaForHost(host.vendor, host.version);
    return diagnosis.aboutTool(u"cuda"_s)
        .advise(cuda.isEmpty() ? tr("To keep this compiler, move to a newer toolkit.")
                               : tr("To keep this compiler, move to a newer toolkit: CUDA %1 accepts it.").arg(cuda))
        .advise(tr("If you can change neither, lift the check at your own risk."))
        .extend(u"CMAKE_CUDA_FLAGS"_s, u"-allow-unsupported-compiler"_s);
}

QString cudaName(const QString &version)
{
    return (u"CUDA "_s + releaseOf(version)).trimmed();
}

/// The host compiler with this id: the one that nvcc was given, or else the project's own.
HostCompiler hostOf(const RunContext &context, const QString &id)
{
    const HostCompiler &given = context.tool(u"cuda").host;
    if (given.vendor == id && !given.version.isEmpty())
        return given;
    const LoggedCompiler own = context.hostCompiler();
    return {id, own.id == id ? own.version : QString()};
}

bool hasPassedNvccCheck(const RunContext &context)
{
    // The language's flags enter the cache only after nvcc has compiled CMake's identification program.
    return context.tool(u"cuda").works.value_or(context.build().variables.find(u"CMAKE_CUDA_FLAGS"_s) != nullptr
                                                || context.compiler(u"CUDA"_s).id == u"NVIDIA");
}

} // namespace

Explanation refineRejectedHostCompiler(const Occurrence &rejection)
{
    const RunContext &context = rejection.context;
    const QString id = rejection[u"compiler"];
    // nvcc's own messages hold the toolkit's path even when the run ends before it prints a version.
    QString cuda = context.cudaVersion();
    if (cuda.isEmpty())
        cuda = cudaVersionInPath(rejection.diagnostic.text + rejection.fact.line.text);
    const int refused = rejection[u"refused"].toInt();
    const QString stated = refused > 0 ? QString::number(refused - 1) : rejection[u"newest"];
    const QString newest = stated.isEmpty() ? newestHostCompiler(cuda, id) : stated;
    HostCompiler host = hostOf(context, id);

    Diagnosis rejected(context, tr("The host compiler is too new for %1").arg(cudaName(cuda)));
    rejected.because(tr("nvcc hands the code that runs on the CPU to a host compiler, and refuses this one."))
        .because(tr("It accepts versions up to %1."), newest.isEmpty() ? QString() : compilerName(id, newest));
    if (!newest.isEmpty() && !host.version.isEmpty() && !exceeds(host.version, newest)) {
        rejected.because(tr("The project uses %1, but nvcc takes the default one on PATH, whatever CXX says.")
                             .arg(compilerName(id, std::exchange(host.version, {}))));
    } else if (!host.version.isEmpty()) {
        rejected.because(tr("This build has %1.").arg(compilerName(id, host.version)));
    }
    rejected.because(tr("The message is: %1"), rejection.quote());
    if (id == u"MSVC")
        rejected.because(tr("MSVC 19.40 and later still call themselves 2022, yet need CUDA 12.4 or newer."));
    return adviseHostCompiler(rejected, host, newest);
}

Diagnoses inspectCudaHostCompiler(const RunContext &context)
{
    const Tool &cuda = context.tool(u"cuda");
    const HostCompiler &host = cuda.host;
    const QString version = context.cudaVersion();
    if (cuda.state != Presence::Found || host.version.isEmpty() || context.compiler(u"CUDA"_s).id == u"Clang"
        || hostCompilerSupport(version, host.vendor, host.version) != Support::TooNew)
        return {};
    const bool isAllowed = (context.value(u"CMAKE_CUDA_FLAGS"_s) + context.value(u"CUDA_NVCC_FLAGS"_s))
                               .contains(u"allow-unsupported-compiler");
    const bool hasPassed = hasPassedNvccCheck(context);
    const bool runsNvcc = cuda.part(ToolPart::Role::CudaLanguage) || cuda.part(ToolPart::Role::CudaLegacy);
    const bool isNamed = host.certainty == Certainty::Stated || !host.path.isEmpty();
    const bool willFail = runsNvcc && isNamed && !hasPassed && !isAllowed && context.failures().isEmpty();
    const QString newest = newestHostCompiler(version, host.vendor);

    Diagnosis mismatch(
        context, tr("%1 is newer than %2 supports").arg(compilerName(host.vendor, host.version), cudaName(version)),
        willFail ? Severity::Warning : Severity::Note);
    mismatch.because(tr("This toolkit's nvcc accepts host compilers up to %1.").arg(compilerName(host.vendor, newest)));
    if (isAllowed)
        mismatch.because(tr("The flags lift that check."));
    else if (hasPassed)
        mismatch.because(tr("nvcc's own check passed, so it may use another compiler or patched headers."));
    else
        mismatch.because(tr("Nothing shows that nvcc has run yet; it is likely to stop at the first CUDA file."))
            .guessed();
    return {adviseHostCompiler(mismatch.seenAt(host.evidence).seenAt(cuda.evidence), host, newest)};
}

} // namespace buildscope::rules
