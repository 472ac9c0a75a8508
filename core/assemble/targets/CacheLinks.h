#pragma once

#include "core/model/TargetGraph.h"
#include "core/model/Variable.h"

namespace buildscope {

/// A `<target>_LIB_DEPENDS` entry: the direct links of one library.
struct LibDepends {
    QString target;
    const Variable *entry = nullptr;
};

QList<LibDepends> libDependsIn(const Variables &variables);

/// Adds the entries' owners and their direct links to a graph, which may hold a closure from a better source. Such a
/// source describes one configuration, so a debug or optimized link that it lacks is left out.
void addCacheLinks(TargetGraph &graph, const QList<LibDepends> &entries, const Variables &variables);

} // namespace buildscope
