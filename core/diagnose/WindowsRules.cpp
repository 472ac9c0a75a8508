#include "core/diagnose/RuleFamilies.h"

#include "core/diagnose/Phrases.h"
#include "core/diagnose/Remedies.h"
#include "core/model/CMakeValue.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

namespace buildscope::rules {
namespace {

/// The setting that makes this a 32-bit Windows build. Empty if there is none.
QString signOf32Bits(const Scene &scene)
{
    const QString platform = scene.value(u"CMAKE_GENERATOR_PLATFORM"_s);
    if (!platform.isEmpty())
        return platform.startsWith(u"Win32", Qt::CaseInsensitive) ? tr("the platform Win32") : QString();
    if (containsAny(scene.run().command.text, {u"-A Win32", u"-AWin32"}, Qt::CaseInsensitive))
        return tr("the platform Win32");
    if (scene.value(u"CMAKE_EXE_LINKER_FLAGS"_s).contains(u"/machine:X86", Qt::CaseInsensitive))
        return tr("the linker flag /machine:X86");
    const QString compiler = normalPath(scene.hostCompiler().path);
    if (!compiler.isEmpty() && baseName(compiler).startsWith(u"cl.", Qt::CaseInsensitive))
        return endsWithAny(parentFolder(compiler), {u"/x86", u"VC/bin"}, Qt::CaseInsensitive) ? compiler : QString();
    // Up to Visual Studio 2017, a generator whose name ends with the year builds for Win32.
    const QString generator = scene.generator();
    const int year = generator.right(4).toInt();
    const bool isOld = generator.startsWith(u"Visual Studio") && year > 0 && year <= 2017;
    return isOld && !scene.run().command.text.contains(u"x64") ? tr("the generator %1").arg(generator) : QString();
}

Diagnosis diagnoseBitness(const Scene &scene, const QString &title, const QString &cause)
{
    return Diagnosis(scene, title)
        .because(cause)
        .because(tr("The build is 32-bit (Win32, x86) because of %1."), signOf32Bits(scene))
        .aboutTool(u"cxx"_s)
        .fix(tr("Build for 64 bits: pass -A x64 to a Visual Studio generator (or choose its Win64 form), or use the "
                "x64 Native Tools prompt with Ninja and NMake."))
        .configureAfresh({}, {u"-A"_s, u"x64"_s});
}

Diagnosis diagnoseCudaOn32Bits(const Scene &scene, const QString &cause)
{
    return diagnoseBitness(scene, tr("The build is 32-bit, and CUDA's libraries are 64-bit only"), cause)
        .aboutTool(u"cuda"_s);
}

} // namespace

Explanation explainBitnessMismatch(const Complaint &complaint, const Scene &scene)
{
    if (complaint.says({u"-bit, chosen compiler is"})) {
        const QString python = valueAfter(complaint.text, u"Python is");
        const QString compiler = valueAfter(complaint.text, u"chosen compiler is");
        const QString title = tr("Python is %1 and the compiler is %2").arg(python, compiler);
        const QString cause = tr("A %1 compiler cannot make a module for a %2 Python.").arg(compiler, python);
        if (python.startsWith(u"32"))
            return Diagnosis(scene, title).because(cause).fix(tr("Use a 64-bit Python.")).configureAfresh();
        return diagnoseBitness(scene, title, cause).aboutTool(u"python"_s);
    }
    if (complaint.says({u"conflicts with target machine type 'x86'", u"conflicts with target machine type 'X86'",
                        u"(64bit)", u"Wrong architecture for the", u"32 bit compilation is only supported"})) {
        return diagnoseBitness(scene, tr("The build is 32-bit, and a library that it needs is 64-bit"),
                               tr("The message is: %1").arg(quoted(complaint.text)));
    }
    if (!complaint.says({u"NOTFOUND", u"Could NOT find"}) || !complaint.says({u"CUDA"})
        || signOf32Bits(scene).isEmpty())
        return {};
    // The toolkit as a whole may simply be absent.
    if (complaint.says({u"CUDA_TOOLKIT_ROOT_DIR", u"CUDA_NVCC_EXECUTABLE"}))
        return {};
    return diagnoseCudaOn32Bits(
        scene, tr("CMake looks for them under lib/Win32, where the toolkit has none: %1").arg(quoted(complaint.text)));
}

Diagnoses inspectBitness(const Scene &scene)
{
    if (!scene.failures().isEmpty())
        return {};
    const Tool &python = scene.tool(u"python");
    const Tool &compiler = scene.tool(u"cxx");
    if (python.pointerSize == 8 && compiler.pointerSize == 4 && python.part(ToolPart::Role::Library)) {
        return {diagnoseBitness(scene, tr("Python is 64-bit and the compiler is 32-bit"),
                                tr("A module that this compiler makes cannot be linked with this Python."))
                    .ranked(Severity::Warning)
                    .seenAt(python.evidence)
                    .aboutTool(python.id)};
    }
    const QString cublas = u"CUDA_cublas_LIBRARY"_s;
    if (!isNotFound(scene.build().variables.value(cublas)) || scene.value(u"CUDA_TOOLKIT_ROOT_DIR"_s).isEmpty()
        || scene.tool(u"cuda").state == Presence::Off || signOf32Bits(scene).isEmpty())
        return {};
    return {diagnoseCudaOn32Bits(scene, tr("The toolkit was found, but %1 was not.").arg(cublas))
                .ranked(Severity::Warning)
                .aboutVariable(cublas)
                .aboutVariable(u"CMAKE_GENERATOR"_s)};
}

Explanation explainVisualStudioIntegration(const Complaint &complaint, const Scene &scene)
{
    const bool lacksProps = complaint.says({u"MSB4019"}) && complaint.says({u"BuildCustomizations"});
    if (!lacksProps && !complaint.says({u"No CUDA toolset found"}))
        return {};
    const QString root = scene.has(u"cuda") ? parentFolder(parentFolder(likelyNvcc(scene))) : u"%CUDA_PATH%"_s;
    return Diagnosis(scene, tr("Visual Studio does not have CUDA's build integration"))
        .because(tr("A Visual Studio generator compiles CUDA through MSBuild files that CUDA's installer copies into "
                    "Visual Studio. They are missing if it is the Build Tools edition, or was installed after CUDA."))
        .because(tr("The generator is %1."), scene.generator())
        .because(tr("The toolkit itself, CUDA %1, is there."), scene.cudaVersion())
        .aboutTool(u"cuda"_s)
        .fix(tr("Copy the files in %1/extras/visual_studio_integration/MSBuildExtensions to Visual Studio's "
                "MSBuild/Microsoft/VC/v*/BuildCustomizations, or reinstall CUDA last. The Ninja generator, run from a "
                "Developer Command Prompt, needs neither.")
                 .arg(root))
        .configureAfresh({}, {u"-G"_s, u"Ninja"_s});
}

} // namespace buildscope::rules
