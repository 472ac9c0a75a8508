#pragma once

#include "core/assemble/toolchain/Clues.h"

namespace buildscope::toolchain {

// Each fills a tool that has only its id and title. Toolchain.cpp lists them.

void describeCompiler(Tool &tool, const Clues &clues);
void describeCuda(Tool &tool, const Clues &clues);
/// cuDNN, NCCL or TensorRT.
void describeCudaLibrary(Tool &tool, const Clues &clues);
void describeRocm(Tool &tool, const Clues &clues);
void describeSycl(Tool &tool, const Clues &clues);
void describeMpi(Tool &tool, const Clues &clues);
void describeBlas(Tool &tool, const Clues &clues);
void describeOpenMp(Tool &tool, const Clues &clues);
void describePython(Tool &tool, const Clues &clues);
void describeSystem(Tool &tool, const Clues &clues);

} // namespace buildscope::toolchain
