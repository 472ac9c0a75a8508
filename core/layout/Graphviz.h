#pragma once

#include "core/input/Progress.h"

#include <QByteArray>

namespace buildscope {

/// Graphviz is missing, or gave no usable answer.
struct GraphvizError {
    QString message;
};

/// What `dot -Tplain` prints for the graphs. A copy of dot that is bundled with the program is preferred to the one on
/// PATH. Throws GraphvizError or Cancelled. The process has ended by then, and also ends if this program is killed.
QByteArray runDot(const QByteArray &graphs, const Progress &progress);

} // namespace buildscope
