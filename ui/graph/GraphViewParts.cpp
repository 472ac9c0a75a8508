#include "ui/graph/GraphView.h"

#include "ui/common/ContextMenu.h"
#include "ui/common/Controls.h"
#include "ui/common/DetailPane.h"
#include "ui/common/FilterField.h"
#include "ui/common/RichText.h"
#include "ui/graph/GraphControls.h"
#include "ui/graph/GraphPages.h"
#include "ui/graph/MatrixCanvas.h"
#include "ui/graph/NodeList.h"
#include "ui/graph/WhyField.h"
#include "ui/picture/PictureCanvas.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>

#include <algorithm>

namespace buildscope {
namespace {

constexpr int sidePercent = 28;

} // namespace

GraphView::GraphView(const ViewContext &context)
    : View(context)
    , m_canvas(new PictureCanvas)
    , m_exploration(new Exploration([this] { return m_canvas->layoutOptions(); }, this))
    , m_matrix(new MatrixCanvas)
    , m_failure(new DetailPane(tr("Why there is no picture")))
    , m_pages(new QStackedWidget)
    , m_caption(new RichText)
    , m_search(new FilterField(tr("Find by name")))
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
    connect(controls, &GraphControls::exportRequested, this, [this](GraphFormat format) {
        exportGraph(m_snapshot, m_exploration->answer(), format, m_pages->currentWidget());
    });
    connect(controls, &GraphControls::timesRequested, this, &GraphView::loadTimesIfWanted);

    m_caption->setAccessibleName(tr("What is shown and what is left out"));
    m_caption->setContentsMargins(12, 2, 12, 2);
    m_caption->setMinimumHeight(2 * fontMetrics().lineSpacing() + 6);
    m_pages->addWidget(m_canvas);
    m_pages->addWidget(m_matrix);
    m_pages->addWidget(m_failure);

    QWidget *whyRow = panel(controlRow({m_why}));
    QSplitter *side = split(Qt::Vertical, {{m_list, 38}, {panel(stacked({whyRow, m_details})), 62}});
    side->setMinimumWidth(250);
    QSplitter *halves =
        split(Qt::Horizontal, {{panel(stacked({m_caption, m_pages})), 100 - sidePercent}, {side, sidePercent}});
    connect(controls, &GraphControls::wideListRequested, this, [this, halves](bool isWide) {
        const int width = std::max(isWide ? m_list->fullWidth() : 0, halves->width() * sidePercent / 100);
        halves->setSizes({halves->width() - width, width});
    });
    setLayout(stacked({controls, halves}));
    setFocusProxy(m_canvas);
    connect(m_pages, &QStackedWidget::currentChanged, this, [this] { setFocusProxy(m_pages->currentWidget()); });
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
    canvas->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(canvas, &Canvas::customContextMenuRequested, this,
            [this, canvas](QPoint place) { showMenu(canvas->mapToGlobal(place)); });
    connect(canvas, &Canvas::boxSelected, this, &GraphView::selectBox);
    connect(canvas, &Canvas::boxActivated, this, &GraphView::activateBox);
    connect(canvas, &Canvas::arrowSelected, this, [this](const QString &fromKey, const QString &toKey) {
        const Scene &scene = m_exploration->answer().scene();
        m_details->setContent(
            arrowPage(*m_exploration->index(), scene, scene.picture.indexOf(fromKey), scene.picture.indexOf(toKey)));
    });
}

void GraphView::showMenu(QPoint globalPlace)
{
    const GraphIndexPtr index = m_exploration->index();
    if (!index)
        return;
    QMenu *menu = contextMenu(this);
    // A reload gives the ids another meaning.
    connect(m_exploration, &Exploration::indexed, menu, &QMenu::close);
    if (m_node) {
        const NodeId id = *m_node;
        menu->addAction(tr("&Focus on it"), this, [this, id] { activateBox(m_snapshot->build.graph.node(id).name); });
        menu->addAction(tr("What &breaks without it?"), this,
                        [this, id] { carryOut({GraphAction::Kind::ShowBreakage, id}); })
            ->setEnabled(index->facts[id].totalUsers > 0);
        addCopyAction(menu, tr("&Copy name"), selectedNames());
    } else if (!selectedNames().isEmpty()) {
        menu->addAction(tr("&Open this group"), this, [this] { m_exploration->toggleGroup(m_group); });
        addCopyAction(menu, tr("&Copy names"), selectedNames());
    }
    menu->addSeparator();
    menu->addAction(tr("Show the &whole build"), this, [this] { goTo(std::nullopt); })
        ->setEnabled(m_exploration->request().focus.has_value());
    menu->popup(globalPlace);
}

} // namespace buildscope
