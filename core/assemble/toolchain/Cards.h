#pragma once

#include "core/assemble/toolchain/ToolchainIndex.h"

namespace buildscope::toolchain {

// Each fills a tool that has only its id and title. Toolchain.cpp lists them.

void describeCompiler(Tool &tool, const ToolchainIndex &index);
void describeCuda(Tool &tool, const ToolchainIndex &index);
/// cuDNN, NCCL or TensorRT.
void describeCudaLibrary(Tool &tool, const ToolchainIndex &index);
void describeRocm(Tool &tool, const ToolchainIndex &index);
void describeSycl(Tool &tool, const ToolchainIndex &index);
/// GPU code that the ordinary compiler makes: OpenACC, CUDA Fortran, OpenMP's target regions.
void describeOffloading(Tool &tool, const ToolchainIndex &index);
void describeMpi(Tool &tool, const ToolchainIndex &index);
void describeBlas(Tool &tool, const ToolchainIndex &index);
void describeOpenMp(Tool &tool, const ToolchainIndex &index);
void describeTbb(Tool &tool, const ToolchainIndex &index);
void describePython(Tool &tool, const ToolchainIndex &index);
void describeSystem(Tool &tool, const ToolchainIndex &index);

} // namespace buildscope::toolchain
