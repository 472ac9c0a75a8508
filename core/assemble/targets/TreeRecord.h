#pragma once

#include "core/model/BuildStructure.h"
#include "core/model/TargetGraph.h"
#include "core/readers/GeneratedBuild.h"

namespace buildscope {

/// What one source in a build tree says by itself, before it is weighed against the others.
struct TreeRecord {
    GraphSource source = GraphSource::None;
    Origin origin; ///< Its main file.
    bool isWhole = true; ///< Nothing of it is cut off or missing, so a target that it lacks does not exist.
    bool hasDirectLinks = false;
    GeneratedFacts facts;
    TargetGraph graph;

    explicit operator bool() const { return source != GraphSource::None; }
};

} // namespace buildscope
