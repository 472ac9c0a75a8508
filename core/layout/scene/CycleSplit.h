#pragma once

#include "core/layout/scene/Partition.h"

namespace buildscope {

/// A group with one member above some box and the others beneath it is drawn in a cycle that the build does not have.
/// If a few members are to blame for all such cycles, they get boxes of their own. Folders stay whole.
QList<NodeGroup> withFalseCyclesSplit(const QList<NodeGroup> &parts, const GraphIndex &index, const Digraph &links);

} // namespace buildscope
