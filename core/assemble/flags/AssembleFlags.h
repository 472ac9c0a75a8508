#pragma once

#include "core/input/Sources.h"
#include "core/model/Build.h"
#include "core/model/flags/BuildFlags.h"

namespace buildscope {

/// How each file of an assembled build is compiled, in the configuration that its graph describes. The one that is
/// wanted matters only for a compile_commands.json without a graph; empty means its first.
BuildFlags assembleFlags(const Build &build, Sources &sources, const QString &wantedConfiguration = {});

} // namespace buildscope
