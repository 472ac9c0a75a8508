#include "ui/graph/GraphControls.h"

#include "ui/common/ContextMenu.h"
#include "ui/common/Controls.h"
#include "ui/common/Theme.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>

#include <array>

namespace buildscope {
namespace {

QString sideText(FocusSide side)
{
    return std::array{GraphControls::tr("What it needs"), GraphControls::tr("What needs it"),
                      GraphControls::tr("Both ways")}
        .at(static_cast<size_t>(side));
}

QString depthText(int depth)
{
    return depth == anyDepth ? GraphControls::tr("Any depth") : GraphControls::tr("Depth %1").arg(depth);
}

} // namespace

GraphControls::GraphControls(Exploration &exploration, QWidget *searchField)
    : m_exploration(exploration)
    , m_graph(toggleButton(tr("Graph"), tr("Draw targets as boxes and links as arrows"), true))
    , m_matrix(toggleButton(tr("Matrix"), tr("Show every link of the build in a table, ordered by layers")))
    , m_side(menuButton(tr("Direction"), tr("Which way to look from the focus"),
                        [this](QMenu *menu) { fillSideMenu(menu); }))
    , m_depth(menuButton(tr("Depth"), tr("How many links to follow from the focus"),
                         [this](QMenu *menu) { fillDepthMenu(menu); }))
{
    QToolButton *fit = controlButton(tr("Fit"), tr("Show the whole picture (0)"));
    QHBoxLayout *row =
        controlRow({m_graph, m_matrix, m_side, m_depth,
                    menuButton(tr("Group"), tr("How to group targets"), [this](QMenu *menu) { fillGroupMenu(menu); }),
                    menuButton(tr("Show"), tr("What to leave out"), [this](QMenu *menu) { fillShowMenu(menu); }), fit,
                    menuButton(tr("Export"), tr("Save what is shown"), [this](QMenu *menu) { fillExportMenu(menu); })});
    row->insertSpacing(2, 6);
    row->addStretch(1);
    searchField->setMaximumWidth(340);
    row->addWidget(searchField, 4);
    QToolButton *widen = toggleButton({}, tr("Widen the list to all its columns: totals, type and folder"));
    widen->setIcon(icon(u"table"_s));
    row->addWidget(widen);
    setLayout(row);

    connect(m_graph, &QToolButton::clicked, this, [this] { m_exploration.setShowsMatrix(false); });
    connect(m_matrix, &QToolButton::clicked, this, [this] { m_exploration.setShowsMatrix(true); });
    connect(fit, &QToolButton::clicked, this, &GraphControls::fitRequested);
    connect(widen, &QToolButton::toggled, this, &GraphControls::wideListRequested);
    connect(&exploration, &Exploration::requested, this, &GraphControls::follow);
    follow();
}

void GraphControls::fillSideMenu(QMenu *menu)
{
    for (const FocusSide side : {FocusSide::Both, FocusSide::Needs, FocusSide::Users}) {
        addRadioAction(menu, sideText(side), side == m_exploration.request().side,
                       [this, side] { m_exploration.setSide(side); });
    }
}

void GraphControls::fillDepthMenu(QMenu *menu)
{
    for (const int depth : {1, 2, 3, 4, 5, anyDepth}) {
        addRadioAction(menu, depthText(depth), depth == m_exploration.request().depth,
                       [this, depth] { m_exploration.setDepth(depth); });
    }
}

void GraphControls::fillGroupMenu(QMenu *menu)
{
    const QList<std::pair<Grouping, QString>> choices{{Grouping::Automatic, tr("As far as needed")},
                                                      {Grouping::Folder, tr("By folder")},
                                                      {Grouping::Subproject, tr("By subproject")},
                                                      {Grouping::Name, tr("By name")},
                                                      {Grouping::None, tr("Not at all")}};
    for (const auto &choice : choices) {
        addRadioAction(menu, choice.second, choice.first == m_exploration.request().grouping,
                       [this, choice] { m_exploration.setGrouping(choice.first); });
    }
    menu->addSeparator();
    menu->addAction(tr("Close all groups"), &m_exploration, &Exploration::closeGroups)
        ->setEnabled(!m_exploration.request().opened.isEmpty());
}

void GraphControls::fillShowMenu(QMenu *menu)
{
    QList<std::pair<Omission, QString>> choices{{Omission::Tests, tr("Tests")},
                                                {Omission::Examples, tr("Examples and tutorials")},
                                                {Omission::Benchmarks, tr("Benchmarks")},
                                                {Omission::Tools, tr("Tools")},
                                                {Omission::CustomTargets, tr("Custom targets")},
                                                {Omission::SystemLibraries, tr("System libraries")},
                                                {Omission::HeaderOnly, tr("Header-only libraries")},
                                                {Omission::Unconnected, tr("Unconnected targets")}};
    const qsizetype kindsOfNode = choices.size();
    if (!m_exploration.showsMatrix()) {
        choices += {{Omission::ImpliedLinks, tr("Implied links")},
                    {Omission::MinorLinks, tr("Minor links between groups")},
                    {Omission::Hubs, tr("Common libraries as boxes")}};
    }
    for (qsizetype index = 0; index < choices.size(); ++index) {
        const Omission omission = choices[index].first;
        const bool unlessChosen = index < kindsOfNode && !m_exploration.answer().scene().omitted.contains(omission);
        const bool isShown = m_exploration.request().shown.value(omission, unlessChosen);
        QAction *action =
            menu->addAction(choices[index].second, this, [=, this] { m_exploration.setShown(omission, !isShown); });
        action->setCheckable(true);
        action->setChecked(isShown);
    }
    if (m_exploration.showsMatrix())
        return;
    menu->addSeparator();
    QAction *shade = menu->addAction(tr("Shade by time"), this, [this](bool isOn) {
        m_exploration.setShadesByTime(isOn);
        Q_EMIT timesRequested();
    });
    shade->setCheckable(true);
    shade->setChecked(m_exploration.request().shadesByTime);
}

void GraphControls::fillExportMenu(QMenu *menu)
{
    for (const GraphFormat format : {GraphFormat::Svg, GraphFormat::Png, GraphFormat::Dot, GraphFormat::Mermaid}) {
        menu->addAction(tr("%1…").arg(formatName(format)), this, [this, format] { Q_EMIT exportRequested(format); })
            ->setEnabled(canExport(m_exploration.answer(), format));
    }
}

void GraphControls::follow()
{
    const SceneRequest &request = m_exploration.request();
    const bool isMatrix = m_exploration.showsMatrix();
    m_graph->setChecked(!isMatrix);
    m_matrix->setChecked(isMatrix);
    m_side->setText(sideText(request.side));
    m_depth->setText(depthText(request.depth));
    m_side->setVisible(request.focus && !isMatrix);
    m_depth->setVisible(request.focus && !isMatrix);
}

} // namespace buildscope
