#pragma once

#include "core/assemble/toolchain/ToolchainIndex.h"
#include "core/model/CMakeValue.h"

namespace buildscope::toolchain {

/// The options of a build that turn one tool on or off.
struct Switches {
    const Setting *asked = nullptr; ///< The option that counts, from the cache or the command line.
    const Setting *reported = nullptr; ///< What the project's summary says became of it.
    bool belongToProject = false; ///< As opposed to something bundled, whose options do not speak for the whole.

    bool isAskedFor() const;
    bool isDeclined() const;
    /// The summary, or else the option, says off.
    bool isOff() const;
};

/// Finds options such as USE_CUDA, GGML_CUDA or KOKKOS_ENABLE_CUDA by their last word, but not USE_STATIC_CUDA.
Switches switchesFor(const ToolchainIndex &index, Words words);

/// What the searches for a tool came to.
struct Discovery {
    bool found = false;
    Origin failure; ///< Valid when a search failed.
};

/// Sets the state. `linkedBy` must be filled in first, because links outweigh both options and search results.
void settleState(Tool &tool, const Switches &switches, const Discovery &discovery);

} // namespace buildscope::toolchain
