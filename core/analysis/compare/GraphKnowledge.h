#pragma once

#include "core/analysis/Snapshot.h"

namespace buildscope {

/// A cache alone lists some libraries at most.
bool listsEveryTarget(const Snapshot &snapshot);

/// Whether one build's files would list a target that another's do, if it had it.
bool wouldListTarget(const Build &silent, bool listsEvery, const Build &listing, const Node &target);

/// Whether the links of two builds mean the same. A cache's, a linker's closure and direct links do not.
bool haveLikeLinks(const Build &one, const Build &other);

/// Whether a link counts between two such builds: only some files record build order.
bool isComparedLink(const Link &link, const Build &one, const Build &other);

} // namespace buildscope
