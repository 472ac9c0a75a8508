#pragma once

#include "core/diagnose/Diagnosis.h"

// The functions of the table in Rules.cpp, by the file that defines them.

namespace buildscope::rules {

// CacheRules.cpp
Diagnoses inspectReconfigureLoop(const Scene &scene);
Diagnoses inspectCacheReset(const Scene &scene);
Explanation explainCacheMoved(const Complaint &complaint, const Scene &scene);
Explanation explainGeneratorMismatch(const Complaint &complaint, const Scene &scene);

// CompilerRules.cpp
Explanation explainCompilerNotFound(const Complaint &complaint, const Scene &scene);
Diagnoses inspectCompilerNotFound(const Scene &scene);
Explanation explainCompilerBroken(const Complaint &complaint, const Scene &scene);
Diagnoses inspectCompilerCache(const Scene &scene);

// CondaRule.cpp
Explanation explainCondaMixed(const Complaint &complaint, const Scene &scene);
Diagnoses inspectConda(const Scene &scene);

// CudaHostRules.cpp
Explanation explainCudaHostCompiler(const Complaint &complaint, const Scene &scene);
Diagnoses inspectCudaHostCompiler(const Scene &scene);
Explanation explainCudaSystemHeaders(const Complaint &complaint, const Scene &scene);

// CudaToolkitRules.cpp
Explanation explainMixedToolkits(const Complaint &complaint, const Scene &scene);
Diagnoses inspectMixedToolkits(const Scene &scene);
Diagnoses inspectToolkitAlias(const Scene &scene);
Diagnoses inspectGpuUnused(const Scene &scene);

// CudnnRule.cpp
Diagnoses inspectCudnn(const Scene &scene);

// FeatureRules.cpp
Diagnoses inspectDisabledFeatures(const Scene &scene);
Diagnoses inspectFallbacks(const Scene &scene);

// GpuArchitectureRules.cpp
Explanation explainCudaArchitecture(const Complaint &complaint, const Scene &scene);
Diagnoses inspectCudaArchitectures(const Scene &scene);
Explanation explainRocmArchitecture(const Complaint &complaint, const Scene &scene);
Diagnoses inspectRocmArchitectures(const Scene &scene);

// MissingLibraryRule.cpp
Explanation explainMissingLibrary(const Complaint &complaint, const Scene &scene);
Diagnoses inspectMissingLibraries(const Scene &scene);

// MissingPackageRule.cpp
Explanation explainMissingPackage(const Complaint &complaint, const Scene &scene);
Diagnoses inspectInstalledPackages(const Scene &scene);

// MissingProgramRule.cpp
Explanation explainMissingProgram(const Complaint &complaint, const Scene &scene);

// MissingTargetRule.cpp
Explanation explainMissingTarget(const Complaint &complaint, const Scene &scene);

// MpiRule.cpp
Diagnoses inspectMpi(const Scene &scene);

// ProtobufRule.cpp
Explanation explainProtobufMixed(const Complaint &complaint, const Scene &scene);
Diagnoses inspectProtobuf(const Scene &scene);

// PythonRule.cpp
Diagnoses inspectPython(const Scene &scene);

// SourceRules.cpp
Explanation explainDownloadFailed(const Complaint &complaint, const Scene &scene);
Diagnoses inspectDownloads(const Scene &scene);
Explanation explainMissingSubmodule(const Complaint &complaint, const Scene &scene);

// StalePathRule.cpp
Explanation explainStalePath(const Complaint &complaint, const Scene &scene);
Diagnoses inspectStaleSources(const Scene &scene);
Diagnoses inspectStalePaths(const Scene &scene);

// UnexplainedRules.cpp
Explanation explainCMakeError(const Complaint &complaint, const Scene &scene);
Diagnoses inspectUnloggedFailure(const Scene &scene);
Diagnoses inspectUnfinishedConfigure(const Scene &scene);
Explanation explainFailedStep(const Complaint &complaint, const Scene &scene);

// UnusedVariableRule.cpp
Diagnoses inspectUnusedVariables(const Scene &scene);

// VersionRules.cpp
Explanation explainPolicyVersion(const Complaint &complaint, const Scene &scene);
Explanation explainCMakeVersion(const Complaint &complaint, const Scene &scene);
Diagnoses inspectCMakeVersion(const Scene &scene);
Explanation explainVersionTooOld(const Complaint &complaint, const Scene &scene);

// WindowsRules.cpp
Explanation explainBitnessMismatch(const Complaint &complaint, const Scene &scene);
Diagnoses inspectBitness(const Scene &scene);
Explanation explainVisualStudioIntegration(const Complaint &complaint, const Scene &scene);

} // namespace buildscope::rules
