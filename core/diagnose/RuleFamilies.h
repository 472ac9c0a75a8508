#pragma once

#include "core/diagnose/Occurrence.h"
#include "core/knowledge/Dependencies.h"

// The functions of the tables in Rules.cpp, and those that rules share, by the file that defines them.
namespace buildscope::rules {

// rules/BitnessRule.cpp
Diagnoses inspectBitness(const RunContext &context);

// rules/CacheRules.cpp
Diagnoses inspectReconfigureLoop(const RunContext &context);
Diagnoses inspectCacheReset(const RunContext &context);
Explanation refineMovedCache(const Occurrence &moved);

// rules/CompileRules.cpp
Diagnosis diagnoseApiChange(const Occurrence &use, const QString &name, const ApiChange &change);
Explanation refineChangedInterface(const Occurrence &use);
Explanation refineUndeclaredName(const Occurrence &use);
Explanation refineNeededStandard(const Occurrence &need);
Explanation refineNeededFlag(const Occurrence &need);

// rules/CompilerRules.cpp
Explanation refineMissingCompiler(const Occurrence &missing);
Diagnoses inspectCompilerNotFound(const RunContext &context);
Explanation refineFailedCompilerTest(const Occurrence &test);
Diagnoses inspectCompilerCache(const RunContext &context);

// rules/CondaRule.cpp
Diagnosis diagnoseConda(const RunContext &context, const QString &path, const QString &cause);
Explanation refineCondaLinker(const Occurrence &failure);
Explanation refineHiddenLibrary(const Occurrence &hidden);
Diagnoses inspectConda(const RunContext &context);

// rules/CudaHostRules.cpp
Explanation refineRejectedHostCompiler(const Occurrence &rejection);
Diagnoses inspectCudaHostCompiler(const RunContext &context);

// rules/CudaToolkitRules.cpp
Diagnosis diagnoseDependencysToolkit(const Occurrence &rejection);
Explanation refineDifferentToolkits(const Occurrence &difference);
Diagnoses inspectMixedToolkits(const RunContext &context);
Diagnoses inspectToolkitAlias(const RunContext &context);
Diagnoses inspectGpuUnused(const RunContext &context);

// rules/CudnnRule.cpp
Diagnoses inspectCudnn(const RunContext &context);

// rules/FeatureRules.cpp
Diagnoses inspectDisabledFeatures(const RunContext &context);
Diagnoses inspectFallbacks(const RunContext &context);

// rules/GpuArchitectureRules.cpp
Explanation refineRejectedArchitecture(const Occurrence &rejection);
Diagnoses inspectCudaArchitectures(const RunContext &context);
Explanation refineUnknownAmdTarget(const Occurrence &unknown);
Diagnoses inspectRocmArchitectures(const RunContext &context);

// rules/LinkRules.cpp
Explanation refineUndefinedSymbols(const Occurrence &reference);
Explanation refinePositionDependentCode(const Occurrence &relocation);

// rules/LoadRules.cpp
Diagnosis diagnoseSymbolVersion(const Occurrence &occurrence, const QString &user, const QString &version,
                                const QString &library);
Explanation refineMissingSymbolVersion(const Occurrence &version);
Explanation refineUnloadedLibrary(const Occurrence &load);
Explanation refineUnloadedSymbol(const Occurrence &load);
Explanation refineMissingKernelImage(const Occurrence &launch);
Explanation refineOldDriver(const Occurrence &start);

// rules/MemoryRule.cpp
Explanation refineLackOfMemory(const Occurrence &lack);

// rules/MissingFileRules.cpp
Diagnosis diagnoseMissingProgram(const RunContext &context, const QString &program, const QString &variable);
Explanation refineMissingCommand(const Occurrence &command);
Explanation refineFailedFileSearch(const Occurrence &search);
Explanation refineNotFoundVariable(const Occurrence &use);
Explanation refineUnlinkableLibrary(const Occurrence &link);
Explanation refineMissingBuildFile(const Occurrence &missing);
Diagnoses inspectMissingLibraries(const RunContext &context);

// rules/MissingHeaderRule.cpp
Explanation refineMissingHeader(const Occurrence &include);

// rules/MissingPackageRules.cpp
/// With the kind of search that the build shows.
Need needFor(const QString &name, const RunContext &context);
Diagnosis diagnoseMissingPackage(const RunContext &context, const QString &name, const QString &cause);
Explanation refineFailedModuleSearch(const Occurrence &search);
Explanation refineMissingConfigFile(const Occurrence &search);
Explanation refineFailedPkgConfig(const Occurrence &search);
Explanation refineDeclinedPackage(const Occurrence &declined);
Explanation refineUndefinedTarget(const Occurrence &undefined);
Diagnoses inspectInstalledPackages(const RunContext &context);

// rules/MpiRule.cpp
Diagnoses inspectMpi(const RunContext &context);

// rules/ProjectMessageRule.cpp
/// For a CMake error that no signature knows: what its prose says is missing.
Explanation explainProjectsWords(const Diagnostic &error, const RunContext &context);

// rules/ProtobufRule.cpp
Explanation refineProtobufVersions(const Occurrence &difference);
Diagnoses inspectProtobuf(const RunContext &context);

// rules/PythonRule.cpp
Diagnoses inspectPython(const RunContext &context);
Explanation refineMissingPythonModule(const Occurrence &missing);
Explanation refineFailedScript(const Occurrence &failure);

// rules/SourceRules.cpp
Explanation refineFailedDownload(const Occurrence &download);
/// The folders of the submodules that the disk shows to be empty.
QStringList emptySubmodules(const RunContext &context);
Diagnosis diagnoseMissingSubmodule(const RunContext &context, const QString &path);
Explanation refineMissingSource(const Occurrence &missing);
Explanation refineWrongSourceFolder(const Occurrence &wrong);

// rules/StalePathRule.cpp
Diagnosis diagnoseGoneTool(const RunContext &context, const QString &path, const QString &variable);
/// Nothing unless the cache names the path, or it lay in a temporary environment.
Explanation diagnoseGoneResult(const RunContext &context, const QString &path);
Explanation refineUnusableBuildTool(const Occurrence &tool);
Diagnoses inspectStaleSources(const RunContext &context);
Diagnoses inspectStalePaths(const RunContext &context);

// rules/UnexplainedRules.cpp
/// Says where to look, for an error that has no better remedy.
Diagnosis &adviseLooking(Diagnosis &diagnosis, const Diagnostic &error);
Diagnoses inspectUnloggedFailure(const RunContext &context);
Diagnoses inspectUnfinishedConfigure(const RunContext &context);

// rules/UnusedVariableRule.cpp
Diagnoses inspectUnusedVariables(const RunContext &context);
Explanation refineIgnoredRoot(const Occurrence &ignored);
Explanation refineReplacedOption(const Occurrence &replaced);

// rules/VersionRules.cpp
Explanation refineNewerCMakeFeature(const Occurrence &feature);
Diagnoses inspectCMakeVersion(const RunContext &context);
Diagnosis diagnoseUnsuitable(const RunContext &context, Need need, const QString &found, const QString &wanted);
Explanation refineUnsuitableVersion(const Occurrence &rejection);
Explanation refineUnknownDialect(const Occurrence &dialect);
Explanation refineDemandedVersion(const Occurrence &demand);

// rules/WarningRule.cpp
Explanation refineWarningAsError(const Occurrence &warning);

} // namespace buildscope::rules
