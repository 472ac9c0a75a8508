#include "core/diagnose/Remedies.h"

#include "core/diagnose/Installations.h"
#include "core/knowledge/KnownPackages.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

namespace buildscope::rules {
namespace {

/// What the usual advice leaves out for this package.
QString particularAdvice(const QString &name, const Scene &scene)
{
    if (name == u"CUDA")
        return tr("CMake finds the toolkit through nvcc: put its bin folder on PATH, or set CMAKE_CUDA_COMPILER and "
                  "CUDAToolkit_ROOT (CUDA_TOOLKIT_ROOT_DIR with the old FindCUDA).");
    if (name == u"OpenMP" && scene.hostCompiler().id == u"AppleClang")
        return tr("Apple Clang comes without OpenMP: run “brew install libomp” and set OpenMP_ROOT to what “brew "
                  "--prefix libomp” prints.");
    if (name == u"Torch")
        return tr("For a PyTorch from pip, the prefix is what torch.utils.cmake_prefix_path holds; otherwise it is the "
                  "unpacked libtorch folder.");
    if (name == u"HIP")
        return tr("ROCm's prefix is usually /opt/rocm, which CMake does not search by itself.");
    if (name == u"nvToolsExt")
        return tr(
            "Recent CUDA toolkits have only its successor, nvtx3, so a newer release of what asks for it may be the cure.");
    if (name == u"MKL")
        return tr("oneAPI's setvars.sh sets MKLROOT, which most searches for MKL follow.");
    return {};
}

QString placeholderFor(const QString &pointer, const QString &name)
{
    if (pointer.endsWith(u"_DIR") && !containsAny(pointer, {u"ROOT", u"INCLUDE"}))
        return u"/path/to/%1/lib/cmake/%1"_s.arg(pointer.chopped(4));
    if (pointer.contains(u"INCLUDE"))
        return u"/path/to/%1/include"_s.arg(name);
    if (pointer.contains(u"LIB") && !pointer.contains(u"ROOT"))
        return u"/path/to/the/library"_s;
    return u"/path/to/"_s + name;
}

} // namespace

Diagnosis &adviseInstalling(Diagnosis &diagnosis, const QString &name)
{
    const KnownPackage *known = knownPackage(name);
    for (const QString &command : known ? known->installCommands(diagnosis.scene().system()) : QStringList())
        diagnosis.command(command);
    return diagnosis;
}

Diagnosis &adviseProviding(Diagnosis &diagnosis, const QString &name, const QString &pointer)
{
    const Scene &scene = diagnosis.scene();
    const KnownPackage *known = knownPackage(name);
    const Package *package = packageNamed(scene, name);
    const QString proper = properName(name);
    diagnosis.aboutPackage(name);
    if (const QString place = package ? scene.build().disk.installedAt.value(package->name) : QString();
        !place.isEmpty()) {
        return diagnosis.because(tr("It is installed after all, at %1."), place)
            .fix(tr("Point CMake at that installation."))
            .configureAfresh({{u"CMAKE_PREFIX_PATH"_s, installPrefix(place)}});
    }

    const QString usual = known && !known->variable.isEmpty() ? known->variable : u"CMAKE_PREFIX_PATH"_s;
    const QString variable = pointer.isEmpty() ? usual : pointer;
    QStringList variables{variable, usual, u"CMAKE_PREFIX_PATH"_s};
    variables.removeDuplicates();
    diagnosis.fix((isKnownProgram(name) ? tr("Install %1.") : tr("Install %1 with its development files.")).arg(proper))
        .fix(tr("If it is installed already, give its absolute path in %1.").arg(variables.join(tr(" or in "))))
        .fix(particularAdvice(proper, scene));
    return adviseInstalling(diagnosis, name).configure({{variable, placeholderFor(variable, proper)}});
}

QString likelyNvcc(const Scene &scene)
{
    for (const ToolPart &part : scene.tool(u"cuda").parts) {
        if (part.role != ToolPart::Role::CudaLanguage && !part.path.isEmpty())
            return part.path + u"/bin/nvcc"_s;
    }
    return u"/usr/local/cuda/bin/nvcc"_s;
}

} // namespace buildscope::rules
