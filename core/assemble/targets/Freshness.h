#pragma once

#include "core/assemble/targets/TreeRecord.h"
#include "core/input/Sources.h"
#include "core/model/Build.h"

namespace buildscope {

// Each says why a source no longer describes the build, or nothing if it does. Copying a tree scrambles the times of
// its files, so a time counts only where it is far off or is borne out by something else.

/// Why all that CMake generated is left from before the latest configure. The files are the main ones of each source.
QString whyGenerationIsStale(const Evidence &files, const Build &build, Sources &sources);

/// A Graphviz file is written only on request, so any later configure may have outdated it. The list of
/// target directories is the last file that CMake writes before it.
QString whyGraphvizIsStale(const TreeRecord &graphviz, const TreeRecord &generated, Origin directories,
                           const Sources &sources);

/// A folder that is configured anew with another generator keeps the old one's files.
QString whyGeneratorIsStale(const TreeRecord &record, const Build &build);

} // namespace buildscope
