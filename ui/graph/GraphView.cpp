#include "ui/graph/GraphView.h"

#include "core/export/GraphWording.h"
#include "ui/common/Controls.h"
#include "ui/common/DetailPane.h"
#include "ui/common/FilterField.h"
#include "ui/common/RichText.h"
#include "ui/graph/GraphCaption.h"
#include "ui/graph/GraphControls.h"
#include "ui/graph/GraphPages.h"
#include "ui/graph/MatrixCanvas.h"
#include "ui/graph/NodeList.h"
#include "ui/graph/PictureCanvas.h"
#include "ui/graph/WhyField.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QSplitter>
#include <QStackedWidget>
#include <QVBoxLayout>

#include <array>

namespace buildscope {
namespace {

QWidget *column(const QList<QWidget *> &parts)
{
    auto *widget = new QWidget;
    auto *layout = new QVBoxLayout(widget);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget *part : parts)
        layout->addWidget(part, part == parts.last() ? 1 : 0);
    return widget;
}

/// The node that a subject from another view comes down to.
std::optional<NodeId> nodeFor(const Snapshot &snapshot, const Subject &subject)
{
    QStringList names;
    if (subject.kind == Subject::Kind::Node)
        names = {subject.name};
    if (const Package *package =
            subject.kind == Subject::Kind::Package ? snapshot.build.package(subject.name) : nullptr)
        names = package->nodes + package->neededBy;
    for (const Finding &finding : snapshot.findings) {
        if (subject.kind == Subject::Kind::Finding && finding.title == subject.name)
            names = finding.nodes;
    }
    return names.isEmpty() ? std::nullopt : snapshot.build.graph.find(names.first());
}

} // namespace

GraphView::GraphView(const ViewContext &context)
    : View(context)
    , m_canvas(new PictureCanvas)
    , m_exploration(new Exploration([this] { return m_canvas->layoutOptions(); }, this))
    , m_matrix(new MatrixCanvas)
    , m_failure(new DetailPane(tr("Why there is no picture")))
    , m_pages(new QStackedWidget)
    , m_caption(new RichText)
    , m_search(new FilterField(tr("Find a target or library")))
    , m_list(new NodeList)
    , m_why(new WhyField)
    , m_details(new DetailPane(tr("Details of the selection")))
{
    arrange();
    connectParts();
    connectCanvas(m_canvas);
    connectCanvas(m_matrix);
}

void GraphView::arrange()
{
    auto *controls = new GraphControls(*m_exploration, m_search);
    connect(controls, &GraphControls::fitRequested, m_canvas, &PictureCanvas::fit);
    connect(controls, &GraphControls::fitRequested, m_matrix, &MatrixCanvas::fit);
    connect(controls, &GraphControls::exportRequested, this,
            [this](GraphFormat format) { exportGraph(m_exploration->answer(), format, m_pages->currentWidget()); });

    m_caption->setAccessibleName(tr("What is shown and what is left out"));
    m_caption->setContentsMargins(12, 0, 12, 4);
    m_caption->setMinimumHeight(2 * fontMetrics().lineSpacing() + 6);
    m_pages->addWidget(m_canvas);
    m_pages->addWidget(m_matrix);
    m_pages->addWidget(m_failure);

    auto *whyRow = new QWidget;
    whyRow->setLayout(controlRow({m_why}));
    QSplitter *side = split(Qt::Vertical, {{m_list, 34}, {column({whyRow, m_details}), 66}});
    side->setMinimumWidth(260);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(column({controls, split(Qt::Horizontal, {{column({m_caption, m_pages}), 72}, {side, 28}})}));
}

void GraphView::connectParts()
{
    connect(m_exploration, &Exploration::indexed, this, [this] {
        m_list->nodeModel().setIndex(m_exploration->index());
        m_why->setIndex(m_exploration->index());
        showSelection();
    });
    connect(m_exploration, &Exploration::answered, this, &GraphView::showAnswer);

    m_resizeDelay.setSingleShot(true);
    m_resizeDelay.setInterval(250);
    connect(&m_resizeDelay, &QTimer::timeout, m_exploration, &Exploration::adaptToRoom);
    connect(m_canvas, &PictureCanvas::resized, &m_resizeDelay, qOverload<>(&QTimer::start));

    connect(m_search, &FilterField::filterChanged, this, [this](const QString &text) {
        m_list->nodeModel().setFilter(text.trimmed());
        relight();
    });
    connect(m_search, &FilterField::leftDownwards, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_search, &FilterField::returnPressed, this, [this] {
        if (const QList<NodeId> matches = m_list->nodeModel().nodes();
            !matches.isEmpty() && !m_search->text().isEmpty()) {
            goTo(matches.first());
            m_pages->currentWidget()->setFocus();
        }
    });
    connect(m_list, &NodeList::nodeSelected, this, [this](NodeId id) {
        selectNode(id);
        m_canvas->revealSelection();
    });
    connect(m_list, &NodeList::nodeActivated, this, [this](NodeId id) { goTo(id); });
    connect(m_why, &WhyField::nodeChosen, this, [this](NodeId to) {
        if (m_node)
            carryOut({GraphAction::Kind::AskWhy, *m_node, to});
    });

    const auto act = [this](const QString &action) { carryOut(GraphAction::from(action)); };
    connect(m_caption, &RichText::actionActivated, this, act);
    connect(m_failure, &DetailPane::actionActivated, this, act);
    connect(m_details, &DetailPane::actionActivated, this, act);
    connect(m_details, &DetailPane::subjectActivated, this, &GraphView::follow);
}

template <class Canvas>
void GraphView::connectCanvas(Canvas *canvas)
{
    connect(canvas, &Canvas::boxSelected, this, &GraphView::selectBox);
    connect(canvas, &Canvas::boxActivated, this, &GraphView::activateBox);
    connect(canvas, &Canvas::arrowSelected, this, [this](const QString &fromKey, const QString &toKey) {
        const Scene &scene = m_exploration->answer().scene();
        m_details->setContent(
            arrowPage(*m_exploration->index(), scene, scene.picture.indexOf(fromKey), scene.picture.indexOf(toKey)));
    });
}

void GraphView::showBuild(const SnapshotPtr &snapshot)
{
    m_snapshot = snapshot;
    m_node.reset();
    m_group.clear();
    m_recorded.reset();
    // Nothing of the last build may stay on screen to be clicked, since its ids mean nothing now.
    m_canvas->setLaidOut({}, {}, PictureCanvas::Framing::Fit);
    m_pages->setCurrentWidget(m_canvas);
    m_caption->setHtml(Html::toned(tr("Laying out…"), Tone::Muted));
    m_details->setContent({});
    m_list->showNode({});
    m_list->nodeModel().setIndex({});
    m_exploration->open(snapshot);
}

void GraphView::select(const Subject &subject)
{
    const std::optional<NodeId> node = nodeFor(*m_snapshot, subject);
    if (std::exchange(m_recorded, subject) == subject || (!node && subject.kind != Subject::Kind::None))
        return;
    m_node = node;
    m_group.clear();
    m_search->setFilter({});
    m_exploration->setFocus(node);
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
    m_search->setFocus();
    m_search->selectAll();
}

bool GraphView::isBusy() const
{
    return m_exploration->isBusy() || m_canvas->isBusy();
}

void GraphView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && m_exploration->request().focus)
        goTo(m_exploration->answer().dependence ? m_exploration->request().focus : std::nullopt);
    else
        View::keyPressEvent(event);
}

void GraphView::showAnswer(Exploration::Change change)
{
    using Framing = PictureCanvas::Framing;
    constexpr std::array framings{Framing::FitUnlessKept, Framing::KeepSelection, Framing::KeepSelection};
    const Exploration::Answer &answer = m_exploration->answer();
    m_caption->setHtml(graphCaption(*m_exploration));
    if (answer.matrix) {
        m_pages->setCurrentWidget(m_matrix);
        m_matrix->setMatrix(*answer.matrix);
    } else {
        const PictureLayout &layout = answer.fitted.layout;
        m_pages->setCurrentWidget(layout.error.isEmpty() ? static_cast<QWidget *>(m_canvas) : m_failure);
        m_canvas->setLaidOut(answer.scene().picture, layout, framings.at(static_cast<size_t>(change)));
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
        m_details->setContent(buildPage(index));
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
    case GraphAction::Kind::CopyGraphvizCommand:
        QApplication::clipboard()->setText(m_snapshot->build.structure.graphvizCommand);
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
