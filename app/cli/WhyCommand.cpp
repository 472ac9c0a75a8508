#include "app/cli/Commands.h"
#include "app/cli/NodeOperand.h"
#include "app/cli/Output.h"
#include "core/export/GraphJson.h"
#include "core/export/GraphText.h"
#include "core/export/Json.h"
#include "core/model/Wording.h"

namespace buildscope {

ExitStatus runWhy(CommandLine &line)
{
    constexpr int usualLimit = 100;
    line.addOption({u"all"_s, tr("List the further paths too, shortest first.")});
    line.addOption({u"limit"_s, tr("The most paths for --all (default: %1).").arg(usualLimit), u"N"_s});
    line.addFormats({u"text"_s, u"json"_s});
    const QStringList operands = line.parse();
    const int mostPaths = line.count(u"limit"_s, 1, line.isSet(u"all"_s) ? usualLimit : 1);

    const GraphIndex index(line.load(operands[0]));
    const NodeId from = nodeOperand(index.graph(), operands[1]);
    const NodeId to = nodeOperand(index.graph(), operands[2]);
    const Dependence answer = dependence(index, from, to, mostPaths);
    print(line.format() == u"json" ? jsonText(dependenceJson(index, answer)) : dependenceText(index, answer));
    return answer.paths.isEmpty() ? ExitNo : ExitFine;
}

} // namespace buildscope
