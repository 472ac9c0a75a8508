#include "core/diagnose/RuleFamilies.h"

#include "core/diagnose/Installations.h"
#include "core/diagnose/Phrases.h"
#include "core/knowledge/GpuSupport.h"
#include "core/model/Version.h"
#include "core/model/Wording.h"

#include <utility>

namespace buildscope::rules {
namespace {

Diagnosis &adviseHostCompiler(Diagnosis &diagnosis, const HostCompiler &host, const QString &newest)
{
    const Scene &scene = diagnosis.scene();
    const QString cuda = firstCudaForHost(host.vendor, host.version);
    const QString upgrade = cuda.isEmpty() ? tr("Or move to a newer toolkit.")
                                           : tr("Or move to a newer toolkit: CUDA %1 accepts this one.").arg(cuda);
    const QString risk = tr("The flag -allow-unsupported-compiler lifts the check, at your own risk.");
    diagnosis.aboutTool(u"cuda"_s);
    if (host.vendor == u"MSVC") {
        // MSVC 19.39 is the toolset 14.39.
        const QString toolset = newest.isEmpty() ? u"14.39"_s : u"14"_s + newest.mid(2);
        return diagnosis
            .fix(tr("Install an older MSVC toolset with the Visual Studio Installer and select it, or name its cl.exe "
                    "in CMAKE_CUDA_HOST_COMPILER."))
            .fix(upgrade)
            .fix(risk)
            .configureAfresh({}, {u"-T"_s, u"version="_s + toolset});
    }
    const QString major = versionOf(newest).isNull() ? u"N"_s : QString::number(versionOf(newest).majorVersion());
    const bool isClang = host.vendor == u"Clang";
    const QString program = (isClang ? u"clang++-"_s : u"g++-"_s) + major;
    const bool isLegacy = scene.setting(u"CUDA_HOST_COMPILER"_s) && !scene.setting(u"CMAKE_CUDA_COMPILER"_s);
    return diagnosis
        .fix(tr("Install %1 and name it in CMAKE_CUDA_HOST_COMPILER (CUDA_HOST_COMPILER with the old FindCUDA).")
                 .arg(program))
        .fix(upgrade)
        .fix(risk)
        .command(u"sudo apt install "_s + (isClang ? u"clang-"_s + major : program))
        .configureAfresh(
            {{isLegacy ? u"CUDA_HOST_COMPILER"_s : u"CMAKE_CUDA_HOST_COMPILER"_s, u"/usr/bin/"_s + program}});
}

QString cudaName(const QString &version)
{
    return (u"CUDA "_s + releaseOf(version)).trimmed();
}

/// nvcc's own messages hold the toolkit's path even when the run ends before it prints a version.
QString cudaVersionOf(const Complaint &complaint, const Scene &scene)
{
    const QString known = scene.cudaVersion();
    return known.isEmpty() ? cudaVersionInPath(complaint.text) : known;
}

/// The host compiler with this id: the one that nvcc was given, or else the project's own.
HostCompiler hostOf(const Scene &scene, const QString &id)
{
    const HostCompiler &given = scene.tool(u"cuda").host;
    if (given.vendor == id && !given.version.isEmpty())
        return given;
    const LoggedCompiler own = scene.hostCompiler();
    return {id, own.id == id ? own.version : QString()};
}

QString rejectedCompilerId(const Complaint &complaint)
{
    if (complaint.says({u"unsupported GNU version"}))
        return u"GNU"_s;
    if (complaint.says({u"unsupported clang version", u"of the host compiler ('clang') is not supported"}))
        return u"Clang"_s;
    if (complaint.says({u"unsupported Microsoft Visual Studio version", u"STL1002"}))
        return u"MSVC"_s;
    return {};
}

QString limitIn(const Complaint &complaint)
{
    if (const int above = valueAfter(complaint.text, u"must be less than").toInt(); above > 0)
        return QString::number(above - 1);
    return versionOf(valueAfter(complaint.text, u"later than")).toString();
}

bool hasPassedNvccCheck(const Scene &scene)
{
    // The language's flags enter the cache only after nvcc has compiled CMake's identification program.
    return scene.tool(u"cuda").works.value_or(scene.build().variables.find(u"CMAKE_CUDA_FLAGS"_s) != nullptr
                                              || scene.compiler(u"CUDA"_s).id == u"NVIDIA");
}

} // namespace

Explanation explainCudaHostCompiler(const Complaint &complaint, const Scene &scene)
{
    const bool clashesWithLibrary = complaint.says({u"std_function.h"}) && complaint.says({u"packs not expanded"});
    const QString id = clashesWithLibrary ? u"GNU"_s : rejectedCompilerId(complaint);
    if (id.isEmpty())
        return {};
    const QString cuda = cudaVersionOf(complaint, scene);
    const QString stated = clashesWithLibrary ? u"10"_s : limitIn(complaint);
    const QString newest = stated.isEmpty() ? newestHostCompiler(cuda, id) : stated;
    HostCompiler host = hostOf(scene, id);
    const bool isOwnAccepted = !newest.isEmpty() && !host.version.isEmpty() && !exceeds(host.version, newest);

    Diagnosis rejected(scene, tr("The host compiler is too new for %1").arg(cudaName(cuda)));
    rejected.because(tr("nvcc hands the code that runs on the CPU to a host compiler, and refuses this one."))
        .because(tr("It accepts versions up to %1."), newest.isEmpty() ? QString() : compilerName(id, newest));
    if (isOwnAccepted) {
        rejected.because(tr("The project uses %1, but nvcc takes the default one on PATH, whatever CXX says.")
                             .arg(compilerName(id, std::exchange(host.version, {}))));
    } else if (!host.version.isEmpty()) {
        rejected.because(tr("This build has %1.").arg(compilerName(id, host.version)));
    }
    if (const QString limit = textBetween(complaint.text, u" version! ", u"The nvcc flag"); !limit.isEmpty())
        rejected.because(tr("The toolkit's header says: %1").arg(quoted(limit.section(u'!', 0, 0))));
    if (id == u"MSVC")
        rejected.because(tr("MSVC 19.40 and later still call themselves 2022, yet need CUDA 12.4 or newer."));
    rejected.seenAt(complaint.originOf({u"unsupported", u"STL1002", u"packs not expanded"}))
        .guessed(clashesWithLibrary);
    return adviseHostCompiler(rejected, host, newest);
}

Diagnoses inspectCudaHostCompiler(const Scene &scene)
{
    const Tool &cuda = scene.tool(u"cuda");
    const HostCompiler &host = cuda.host;
    const QString version = scene.cudaVersion();
    if (cuda.state != Presence::Found || host.version.isEmpty() || scene.compiler(u"CUDA"_s).id == u"Clang"
        || hostCompilerSupport(version, host.vendor, host.version) != Support::TooNew)
        return {};
    const bool isAllowed = (scene.value(u"CMAKE_CUDA_FLAGS"_s) + scene.value(u"CUDA_NVCC_FLAGS"_s))
                               .contains(u"allow-unsupported-compiler");
    const bool hasPassed = hasPassedNvccCheck(scene);
    const bool runsNvcc = cuda.part(ToolPart::Role::CudaLanguage) || cuda.part(ToolPart::Role::CudaLegacy);
    const bool isNamed = host.certainty == Certainty::Stated || !host.path.isEmpty();
    const bool willFail = runsNvcc && isNamed && !hasPassed && !isAllowed && scene.failures().isEmpty();
    const QString newest = newestHostCompiler(version, host.vendor);

    Diagnosis mismatch(
        scene, tr("%1 is newer than %2 supports").arg(compilerName(host.vendor, host.version), cudaName(version)),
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

Explanation explainCudaSystemHeaders(const Complaint &complaint, const Scene &scene)
{
    if (!complaint.says({u"exception specification is incompatible", u"has a different exception specifier"})
        || !complaint.says({u"mathcalls.h", u"cospi", u"sinpi", u"rsqrt"}))
        return {};
    QStringList functions;
    for (const QString &name : {u"cospi"_s, u"sinpi"_s, u"rsqrt"_s}) {
        if (complaint.text.contains(name))
            functions.append(name);
    }
    return Diagnosis(
               scene,
               tr("The system's glibc is too new for the headers of %1").arg(cudaName(cudaVersionOf(complaint, scene))))
        .because(tr("glibc 2.41 and later declare functions in mathcalls.h that the toolkit's crt/math_functions.h "
                    "declares without noexcept."))
        .because(tr("Here they clash over %1."), listed(functions))
        .because(tr("The headers belong to the C library, so another GCC does not help."))
        .seenAt(complaint.originOf({u"exception specifi"}))
        .aboutTool(u"cuda"_s)
        .fix(tr("Use a newer CUDA toolkit that supports this glibc, or build on an older base system such as a "
                "container. Or patch the toolkit's math_functions.h by adding noexcept(true) to those declarations."));
}

} // namespace buildscope::rules
