#include "core/diagnose/Rules.h"

#include "core/diagnose/RuleFamilies.h"
#include "core/diagnose/binaries/BinaryRules.h"
#include "core/diagnose/flags/FlagRules.h"
#include "core/input/Knowledge.h"
#include "core/model/Wording.h"
#include "core/recognise/Signatures.h"

#include <algorithm>

namespace buildscope {
namespace rules {
namespace {

constexpr std::pair<QStringView, Refinement> refinementTable[] = {
    {u"amd-target-unknown", refineUnknownAmdTarget},
    {u"build-file-missing", refineMissingBuildFile},
    {u"build-tool-unusable", refineUnusableBuildTool},
    {u"cache-moved", refineMovedCache},
    {u"code-needs-flag", refineNeededFlag},
    {u"command-not-found", refineMissingCommand},
    {u"compiler-missing", refineMissingCompiler},
    {u"compiler-test-failed", refineFailedCompilerTest},
    {u"conda-linker-failed", refineCondaLinker},
    {u"config-file-missing", refineMissingConfigFile},
    {u"cuda-arch-rejected", refineRejectedArchitecture},
    {u"cuda-toolkits-differ", refineDifferentToolkits},
    {u"dialect-unknown", refineUnknownDialect},
    {u"download-failed", refineFailedDownload},
    {u"driver-too-old", refineOldDriver},
    {u"file-search-failed", refineFailedFileSearch},
    {u"header-missing", refineMissingHeader},
    {u"host-compiler-rejected", refineRejectedHostCompiler},
    {u"interface-differs", refineChangedInterface},
    {u"kernel-image-missing", refineMissingKernelImage},
    {u"library-hidden", refineHiddenLibrary},
    {u"library-not-loaded", refineUnloadedLibrary},
    {u"linker-lacks-library", refineUnlinkableLibrary},
    {u"maybe-newer-cmake", refineNewerCMakeFeature},
    {u"module-search-failed", refineFailedModuleSearch},
    {u"name-undeclared", refineUndeclaredName},
    {u"not-position-independent", refinePositionDependentCode},
    {u"option-replaced", refineReplacedOption},
    {u"out-of-memory", refineLackOfMemory},
    {u"package-declined", refineDeclinedPackage},
    {u"pkg-config-failed", refineFailedPkgConfig},
    {u"protobuf-versions-differ", refineProtobufVersions},
    {u"python-module-missing", refineMissingPythonModule},
    {u"root-variable-ignored", refineIgnoredRoot},
    {u"script-failed", refineFailedScript},
    {u"source-folder-wrong", refineWrongSourceFolder},
    {u"source-missing", refineMissingSource},
    {u"standard-needed", refineNeededStandard},
    {u"symbol-not-loaded", refineUnloadedSymbol},
    {u"symbol-undefined", refineUndefinedSymbols},
    {u"symbol-version-missing", refineMissingSymbolVersion},
    {u"target-undefined", refineUndefinedTarget},
    {u"variable-not-found", refineNotFoundVariable},
    {u"version-demanded", refineDemandedVersion},
    {u"version-unsuitable", refineUnsuitableVersion},
    {u"warning-is-error", refineWarningAsError},
};

constexpr Inspection inspectionTable[] = {
    {u"reconfigure-loop", inspectReconfigureLoop},
    {u"bitness-mismatch", inspectBitness},
    {u"cmake-version", inspectCMakeVersion},
    {u"cuda-mixed-toolkits", inspectMixedToolkits},
    {u"cuda-host-compiler", inspectCudaHostCompiler},
    {u"stale-path", inspectStalePaths},
    {u"compiler-not-found", inspectCompilerNotFound},
    {u"cuda-arch", inspectCudaArchitectures},
    {u"rocm-arch", inspectRocmArchitectures},
    {u"cudnn-mismatch", inspectCudnn},
    {u"protobuf-mixed", inspectProtobuf},
    {u"python-mixed", inspectPython},
    {u"mpi-mixed", inspectMpi},
    {u"conda-mixed", inspectConda},
    {u"missing-library", inspectMissingLibraries},
    {u"missing-package", inspectInstalledPackages},
    {u"unused-variable", inspectUnusedVariables},
    {u"feature-disabled", inspectDisabledFeatures},
    {u"fallback-used", inspectFallbacks},
    {u"gpu-unused", inspectGpuUnused},
    {u"cxx11-abi-mismatch", inspectStringAbiFlags},
    {u"msvc-runtime-mismatch", inspectRuntimeFlags},
    {u"unoptimized-build", inspectOptimization},
    {u"cache-reset", inspectCacheReset},
    {u"compiler-cache", inspectCompilerCache},
    {u"toolkit-alias", inspectToolkitAlias},
    {u"stale-source", inspectStaleSources},
    {u"configure-unfinished", inspectUnfinishedConfigure},
    {u"cmake-error", inspectUnloggedFailure},
    {u"shared-library-not-found", inspectUnloadedLibraries},
    {u"runtime-too-old", inspectSymbolVersions},
    {u"undefined-symbol-at-load", inspectUndefinedSymbols},
    {u"library-shadowed", inspectReplacedLibraries},
    {u"openmp-mixed", inspectMixedRuntimes},
    {u"no-kernel-image", inspectGpuCode},
};

} // namespace

Refinement refinementOf(QStringView kind)
{
    const auto *row = std::ranges::find(refinementTable, kind, &std::pair<QStringView, Refinement>::first);
    return row == std::end(refinementTable) ? nullptr : row->second;
}

std::span<const Inspection> inspections()
{
    return inspectionTable;
}

} // namespace rules

QList<RuleInfo> knownRules(const Build &build)
{
    static const QList<QStringList> rows = knowledgeTable(u"rules"_s);
    QList<RuleInfo> known;
    for (const QStringList &row : rows)
        known.append({row.at(0), row.at(1), row.at(2), row.at(3).split(u' ', Qt::SkipEmptyParts)});
    for (const FactKind &kind : build.signatures ? build.signatures->kinds() : QList<FactKind>()) {
        if (kind.rule.isEmpty() || std::ranges::count(known, kind.rule, &RuleInfo::id) > 0)
            continue;
        const QString source = tr("Defined in %1").arg(kind.signatures.first().file);
        known.append({kind.rule, kind.summary.isEmpty() ? source : kind.summary, source + u'.'});
    }
    return known;
}

} // namespace buildscope
