#include "ui/shell/ViewTable.h"

#include "core/model/Wording.h"
#include "ui/binaries/BinariesView.h"
#include "ui/compare/CompareView.h"
#include "ui/files/FilesView.h"
#include "ui/flags/FlagsView.h"
#include "ui/graph/GraphView.h"
#include "ui/log/LogView.h"
#include "ui/overview/OverviewView.h"
#include "ui/packages/PackagesView.h"
#include "ui/problems/ProblemsView.h"
#include "ui/time/TimeView.h"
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
    static const QString builtWith = tr("Built with");
    static const QString theBuild = tr("The build");
    static const QString evidence = tr("Evidence");
    // clang-format off
    static const QList<ViewEntry> table{
        {ViewId::Overview, u"overview"_s, tr("Overview"), tr("The build at a glance"),
         {}, Qt::CTRL | Qt::Key_1, make<OverviewView>},
        {ViewId::Problems, u"problems"_s, tr("Problems"), tr("What is wrong, and what to do"),
         {}, Qt::CTRL | Qt::Key_4, make<ProblemsView>},
        {ViewId::Toolchain, u"toolchain"_s, tr("Toolchain"), tr("Compilers, CUDA, ROCm, MPI"),
         builtWith, Qt::CTRL | Qt::Key_3, make<ToolchainView>},
        {ViewId::Packages, u"packages"_s, tr("Packages"), tr("All that was looked for"),
         builtWith, Qt::CTRL | Qt::Key_5, make<PackagesView>},
        {ViewId::Variables, u"variables"_s, tr("Variables"), tr("The cache's entries"),
         builtWith, Qt::CTRL | Qt::Key_6, make<VariablesView>},
        {ViewId::Graph, u"graph"_s, tr("Graph"), tr("The targets, and what links what"),
         theBuild, Qt::CTRL | Qt::Key_2, make<GraphView>},
        {ViewId::Flags, u"flags"_s, tr("Flags"), tr("How each file is compiled"),
         theBuild, Qt::CTRL | Qt::SHIFT | Qt::Key_F, make<FlagsView>, LoadPart::Flags},
        {ViewId::Time, u"time"_s, tr("Time"), tr("Where the build's time goes"),
         theBuild, Qt::CTRL | Qt::SHIFT | Qt::Key_T, make<TimeView>, LoadPart::Headers},
        {ViewId::Binaries, u"binaries"_s, tr("Binaries"), tr("What each binary loads, and its GPU code"),
         theBuild, Qt::CTRL | Qt::SHIFT | Qt::Key_B, make<BinariesView>, LoadPart::Binaries},
        {ViewId::Log, u"log"_s, tr("Log"), tr("The output of the configure and the build, with an outline"),
         evidence, Qt::CTRL | Qt::Key_7, make<LogView>},
        {ViewId::Files, u"files"_s, tr("Files"), tr("The files that were read"),
         evidence, Qt::CTRL | Qt::Key_8, make<FilesView>},
        {ViewId::Compare, u"compare"_s, tr("Compare"), tr("The open builds side by side"),
         {}, Qt::CTRL | Qt::Key_9, make<CompareView>, LoadPart::Flags | LoadPart::Time | LoadPart::Binaries},
    };
    // clang-format on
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
