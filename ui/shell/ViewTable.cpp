#include "ui/shell/ViewTable.h"

#include "core/model/Wording.h"
#include "ui/compare/CompareView.h"
#include "ui/files/FilesView.h"
#include "ui/graph/GraphView.h"
#include "ui/log/LogView.h"
#include "ui/overview/OverviewView.h"
#include "ui/packages/PackagesView.h"
#include "ui/problems/ProblemsView.h"
#include "ui/toolchain/ToolchainView.h"
#include "ui/variables/VariablesView.h"

#include <algorithm>

namespace buildscope {
namespace {

template <class ConcreteView>
View *make(const ViewContext &context)
{
    return new ConcreteView(context);
}

} // namespace

const QList<ViewEntry> &viewTable()
{
    static const QList<ViewEntry> table{
        {ViewId::Overview, u"overview"_s, tr("Overview"), tr("The build at a glance"), make<OverviewView>},
        {ViewId::Graph, u"graph"_s, tr("Graph"), tr("The targets, and what links what"), make<GraphView>},
        {ViewId::Toolchain, u"toolchain"_s, tr("Toolchain"), tr("Compilers, CUDA, ROCm, MPI"), make<ToolchainView>},
        {ViewId::Problems, u"problems"_s, tr("Problems"), tr("What is wrong, and what to do"), make<ProblemsView>},
        {ViewId::Packages, u"packages"_s, tr("Packages"), tr("All that was looked for"), make<PackagesView>},
        {ViewId::Variables, u"variables"_s, tr("Variables"), tr("The cache's entries"), make<VariablesView>},
        {ViewId::Log, u"log"_s, tr("Log"), tr("The configure's output, with an outline"), make<LogView>},
        {ViewId::Files, u"files"_s, tr("Files"), tr("The files that were read"), make<FilesView>},
        {ViewId::Compare, u"compare"_s, tr("Compare"), tr("The open builds side by side"), make<CompareView>},
    };
    return table;
}

const ViewEntry &viewEntry(ViewId id)
{
    return viewTable().at(static_cast<int>(id));
}

std::optional<ViewId> viewNamed(const QString &name)
{
    const auto found = std::ranges::find(viewTable(), name, &ViewEntry::name);
    return found == viewTable().end() ? std::nullopt : std::optional(found->id);
}

} // namespace buildscope
