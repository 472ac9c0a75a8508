#include "app/cli/NodeOperand.h"

#include "app/cli/CommandLine.h"
#include "core/analysis/graph/NodeLookup.h"
#include "core/export/GraphWording.h"
#include "core/model/Wording.h"

namespace buildscope {

NodeId nodeOperand(const TargetGraph &graph, const QString &name)
{
    if (graph.isEmpty())
        throw CommandError{whyNoGraph()};
    const QList<NodeId> meant = nodesNamed(graph, name);
    if (meant.size() == 1)
        return meant.first();

    QStringList candidates;
    for (const NodeId id : meant.isEmpty() ? nodesContaining(graph, name) : meant)
        candidates.append(graph.node(id).name);
    if (!meant.isEmpty())
        throw CommandError{tr("\"%1\" could be %2. Give the full name.").arg(name, listed(candidates, 8))};
    const QString unknown = tr("There is no target or library \"%1\" in this build.").arg(name);
    throw CommandError{candidates.isEmpty() ? unknown
                                            : tr("%1 Names like it: %2.").arg(unknown, listed(candidates, 6))};
}

} // namespace buildscope
