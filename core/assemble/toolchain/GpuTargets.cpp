#include "core/assemble/toolchain/GpuTargets.h"

#include "core/assemble/toolchain/CardFacts.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"
#include "core/readers/GpuArchitectureReader.h"

#include <algorithm>

namespace buildscope::toolchain {
namespace {

struct Targets {
    QStringList names;
    Origin origin;
};

QStringList ofMaker(QStringList names, GpuMaker maker)
{
    names.removeIf([maker](const QString &name) { return name.startsWith(u"gfx") != (maker == GpuMaker::Amd); });
    return names;
}

QStringList inList(QStringView list, GpuMaker maker)
{
    return maker == GpuMaker::Amd ? amdTargetsIn(list) : cudaArchitecturesInList(list);
}

Targets compiledTargets(const Build &build, GpuMaker maker)
{
    Targets targets;
    for (const NamedPart &architecture : build.structure.gpuArchitectures) {
        if (ofMaker({architecture.name}, maker).isEmpty())
            continue;
        if (targets.names.isEmpty())
            targets.origin = architecture.origin;
        targets.names.append(architecture.name);
    }
    return targets;
}

/// "Using CUDA architectures: 61;70", "Device targets : gfx1100", or any line with nvcc's flags.
QStringList inLine(const QString &line, GpuMaker maker)
{
    if (QStringList flagged = ofMaker(gpuArchitecturesInFlags(line), maker); !flagged.isEmpty())
        return flagged;
    const qsizetype colon = line.indexOf(line.contains(u'=') ? u'=' : u':');
    const QStringView label = QStringView(line).first(std::max<qsizetype>(colon, 0));
    const bool namesTargets =
        containsAny(label, {u"arch", u"targets"}, Qt::CaseInsensitive)
        && (maker == GpuMaker::Amd || containsAny(label, {u"cuda", u"gpu", u"nvcc"}, Qt::CaseInsensitive))
        && !containsAny(label, {u"search", u"support", u"known", u"available", u"ptx", u"/"}, Qt::CaseInsensitive);
    return namesTargets ? inList(QStringView(line).sliced(colon + 1), maker) : QStringList();
}

Targets printedTargets(const ToolchainIndex &index, GpuMaker maker)
{
    const Clue line = index.line([maker](const QString &text) { return !inLine(text, maker).isEmpty(); });
    return {inLine(line.value, maker), line.origin};
}

Targets settingEndingIn(const ToolchainIndex &index, Words endings, GpuMaker maker)
{
    for (const Setting &setting : index.settings()) {
        if (!endsWithAny(setting.key, endings))
            continue;
        const bool isFlags = setting.key.endsWith(u"FLAGS");
        const QStringList names =
            isFlags ? ofMaker(gpuArchitecturesInFlags(setting.value), maker) : inList(setting.value, maker);
        if (!names.isEmpty())
            return {names, setting.origin};
    }
    return {};
}

/// A project's own list comes first, since CMake caches nvcc's default beside it.
Targets requestedTargets(const ToolchainIndex &index, GpuMaker maker)
{
    const bool isAmd = maker == GpuMaker::Amd;
    const Words projectLists{u"CUDA_ARCH_LIST", u"CUDA_ARCH_BIN",  u"CUDA_ARCHS",
                             u"CUDA_ARCH",      u"CUDA_TARGET_SM", u"CUDA_GPU_DETECT_OUTPUT"};
    const Words amdLists{u"HIP_ARCHITECTURES", u"GPU_TARGETS", u"ROCM_ARCH", u"HIP_ARCH"};
    Targets targets = settingEndingIn(index, isAmd ? amdLists : projectLists, maker);
    if (targets.names.isEmpty())
        targets = settingEndingIn(index, {u"CUDA_FLAGS", u"NVCC_FLAGS", u"HIP_FLAGS", u"CMAKE_CXX_FLAGS"}, maker);
    if (targets.names.isEmpty() && !isAmd)
        targets = settingEndingIn(index, {u"CUDA_ARCHITECTURES"}, maker);
    return targets;
}

} // namespace

void addGpuTargets(Tool &tool, const ToolchainIndex &index, GpuMaker maker)
{
    Targets targets = compiledTargets(index.build(), maker);
    if (targets.names.isEmpty())
        targets = printedTargets(index, maker);
    const bool isEffective = !targets.names.isEmpty();
    if (!isEffective)
        targets = requestedTargets(index, maker);
    tool.architectures = targets.names;
    addWords(tool, isEffective ? tr("Architectures") : tr("Architectures as set"),
             {{}, targets.names.join(u", "), targets.origin});
}

} // namespace buildscope::toolchain
