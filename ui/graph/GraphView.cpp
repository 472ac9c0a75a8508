#include "ui/graph/GraphView.h"

#include "core/analysis/Counterparts.h"
#include "core/export/GraphWording.h"
#include "ui/common/DetailPane.h"
#include "ui/common/FilterField.h"
#include "ui/common/RichText.h"
#include "ui/graph/GraphCaption.h"
#include "ui/graph/GraphPages.h"
#include "ui/graph/MatrixCanvas.h"
#include "ui/graph/NodeList.h"
#include "ui/graph/WhyField.h"
#include "ui/picture/PictureCanvas.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QStackedWidget>

#include <algorithm>

// What the view does. GraphViewParts.cpp builds and connects its widgets.

namespace buildscope {

void GraphView::showBuild(const SnapshotPtr &snapshot)
{
    m_snapshot = snapshot;
    m_node.reset();
    m_group.clear();
    m_recorded.reset();
    // Nothing of the last build may stay on screen to be clicked, since its ids mean nothing now.
    m_canvas->setLaidOut({}, {}, PictureCanvas::Framing::Fit);
    m_pages->setCurrentWidget(m_canvas);
    m_caption->setHtml(Html::muted(tr("Laying out…")));
    m_details->setContent({});
    m_list->showNode({});
    m_list->nodeModel().setIndex({});
    m_exploration->open(snapshot);
    loadTimesIfWanted();
}

void GraphView::loadTimesIfWanted()
{
    if (m_exploration->request().shadesByTime)
        workspace().loadParts(navigator().place().build, LoadPart::Time);
}

void GraphView::select(const Subject &subject)
{
    const std::optional<NodeId> node = nodeFor(*m_snapshot, subject);
    if (std::exchange(m_recorded, subject) == subject || (!node && subject.kind != Subject::Kind::None))
        return;
    m_isNewSelection = node && node != m_node;
    m_node = node;
    m_group.clear();
    m_search->setFilter({});
    // Without links a target has no neighbourhood, and is best seen among the others of its folder.
    const bool hasLinks =
        std::ranges::any_of(m_snapshot->build.graph.nodes(), [](const Node &any) { return !any.links.isEmpty(); });
    m_exploration->setFocus(hasLinks ? node : std::nullopt);
    showSelection();
}

Html GraphView::whyEmpty() const
{
    if (!m_snapshot->build.graph.isEmpty())
        return {};
    return Html::title(tr("The targets are unknown")) + Html::paragraph(whyNoGraph());
}

void GraphView::focusSearch()
{
    m_search->takeFocus();
}

bool GraphView::isBusy() const
{
    return m_exploration->isBusy() || m_canvas->isBusy();
}

void GraphView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && m_exploration->request().focus)
        goTo(m_exploration->answer().dependence ? m_exploration->request().focus : std::nullopt);
    else if (event->matches(QKeySequence::Copy) && !selectedNames().isEmpty())
        QApplication::clipboard()->setText(selectedNames());
    else
        View::keyPressEvent(event);
}

QString GraphView::selectedNames() const
{
    if (m_node)
        return m_snapshot->build.graph.node(*m_node).name;
    const Scene &scene = m_exploration->answer().scene();
    const int box = scene.picture.indexOf(m_group);
    return box < 0 ? QString() : m_exploration->index()->labelsOf(scene.members[box]).join(u'\n');
}

void GraphView::showAnswer(Exploration::Change change)
{
    using Framing = PictureCanvas::Framing;
    const Framing forNewSubject = std::exchange(m_isNewSelection, false) ? Framing::Fit : Framing::FitUnlessKept;
    const Exploration::Answer &answer = m_exploration->answer();
    m_caption->setHtml(graphCaption(*m_exploration));
    if (answer.matrix) {
        m_pages->setCurrentWidget(m_matrix);
        m_matrix->setMatrix(*answer.matrix);
    } else {
        const PictureLayout &layout = answer.fitted.layout;
        m_pages->setCurrentWidget(layout.error.isEmpty() ? static_cast<QWidget *>(m_canvas) : m_failure);
        m_canvas->setLaidOut(answer.scene().picture, layout,
                             change == Exploration::Change::Subject ? forNewSubject : Framing::KeepSelection);
    }
    showSelection();
}

void GraphView::showSelection()
{
    if (!m_exploration->index())
        return;
    const GraphIndex &index = *m_exploration->index();
    const Exploration::Answer &answer = m_exploration->answer();
    const Scene &scene = answer.scene();
    const QString key = m_node ? scene.picture.boxes.value(scene.boxOf.value(*m_node, -1)).key : m_group;
    m_canvas->setSelected(key);
    m_matrix->setSelected(key);
    m_list->showNode(m_node);
    m_why->parentWidget()->setVisible(m_node && index.facts[*m_node].totalLinks > 0);
    if (m_node)
        m_why->setSource(index.node(*m_node).label());
    if (!answer.fitted.layout.error.isEmpty())
        m_failure->setContent(layoutFailurePage(*m_exploration, m_node));

    if (answer.dependence && m_node == answer.dependence->from)
        m_details->setContent(dependencePage(index, *answer.dependence));
    else if (m_node)
        m_details->setContent(nodePage(index, *m_node, m_exploration->request().focus));
    else if (const int box = scene.picture.indexOf(m_group); box >= 0)
        m_details->setContent(groupPage(index, scene, box));
    else
        m_details->setContent(buildPage(index) + hintsSection(answer.matrix.has_value()));
    relight();
}

/// Lights what the search matches, or else the paths that were asked for.
void GraphView::relight()
{
    const Exploration::Answer &answer = m_exploration->answer();
    QList<QStringList> chains;
    if (!m_search->text().trimmed().isEmpty()) {
        for (const QString &key : answer.scene().keysOf(m_list->nodeModel().nodes()))
            chains.append({key});
    } else if (answer.dependence) {
        for (const LinkPath &path : answer.dependence->paths)
            chains.append(answer.scene().keysOf(path));
    }
    m_canvas->setLit(chains);
}

void GraphView::selectNode(std::optional<NodeId> id)
{
    m_node = id;
    m_group.clear();
    record(id);
    showSelection();
}

void GraphView::selectBox(const QString &key)
{
    if (const std::optional<NodeId> node = m_snapshot->build.graph.find(key); node || key.isEmpty()) {
        selectNode(node ? node : m_exploration->request().focus);
        return;
    }
    m_node.reset();
    m_group = key;
    showSelection();
}

void GraphView::activateBox(const QString &key)
{
    if (const std::optional<NodeId> node = m_snapshot->build.graph.find(key)) {
        m_exploration->setShowsMatrix(false);
        goTo(node);
        return;
    }
    selectBox(key);
    m_exploration->toggleGroup(key);
}

/// Changes the focus by a step in the window's history, so that Back returns to the picture as it was.
void GraphView::goTo(std::optional<NodeId> focus)
{
    record(m_exploration->request().focus);
    m_recorded.reset();
    navigator().showIn(ViewId::Graph, subjectFor(focus));
}

void GraphView::follow(const Subject &subject)
{
    if (subject.kind == Subject::Kind::Node)
        goTo(m_snapshot->build.graph.find(subject.name));
    else
        navigator().open(subject);
}

void GraphView::carryOut(const GraphAction &action)
{
    const Exploration::Answer &answer = m_exploration->answer();
    switch (action.kind) {
    case GraphAction::Kind::ShowAll:
        goTo(std::nullopt);
        break;
    case GraphAction::Kind::ShowMatrix:
        m_exploration->setShowsMatrix(true);
        break;
    case GraphAction::Kind::NarrowFocus:
        goTo(action.first);
        m_exploration->setGrouping(Grouping::Automatic);
        m_exploration->setReach(FocusSide::Both, 1);
        break;
    case GraphAction::Kind::Restore:
        m_exploration->setShown(static_cast<Omission>(action.first), true);
        break;
    case GraphAction::Kind::ShowBreakage:
        goTo(action.first);
        m_exploration->setShowsMatrix(false);
        m_exploration->setReach(FocusSide::Users, anyDepth);
        break;
    case GraphAction::Kind::AskWhy:
        goTo(action.first);
        m_exploration->askWhy(action.first, action.second);
        break;
    case GraphAction::Kind::LightPath:
        if (answer.dependence)
            m_canvas->setLit({answer.scene().keysOf(answer.dependence->paths.value(action.first))});
        break;
    case GraphAction::Kind::ToggleGroup:
        m_exploration->toggleGroup(m_group);
        break;
    case GraphAction::Kind::CopyCommand:
        QApplication::clipboard()->setText(waysToLearnMore(m_snapshot->build).value(action.first).command);
        break;
    case GraphAction::Kind::ShowInView:
        navigator().showIn(static_cast<ViewId>(action.second),
                           subjectFor(action.first < 0 ? std::nullopt : std::optional(action.first)));
        break;
    }
}

Subject GraphView::subjectFor(std::optional<NodeId> id) const
{
    return id ? subjectOf(m_snapshot->build.graph.node(*id)) : Subject();
}

void GraphView::record(std::optional<NodeId> id)
{
    m_recorded = subjectFor(id);
    navigator().select(*m_recorded);
}

} // namespace buildscope
