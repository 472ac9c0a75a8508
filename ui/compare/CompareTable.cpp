#include "ui/compare/CompareTable.h"

#include "ui/common/ItemTree.h"
#include "ui/compare/CompareDelegate.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTimer>

#include <algorithm>

namespace buildscope {
namespace {

constexpr int fewestLetters = 22; ///< In a column of values.

/// Gives the indent the ground that the delegate gives the rest of the row.
class RowTitleTree : public ItemTree
{
public:
    using ItemTree::ItemTree;

protected:
    void drawBranches(QPainter *painter, const QRect &rect, const QModelIndex &index) const override
    {
        painter->fillRect(rect,
                          rowGround(Theme(palette()), !index.parent().isValid(), selectionModel()->isSelected(index)));
        ItemTree::drawBranches(painter, rect, index);
    }
};

} // namespace

CompareTable::CompareTable(QWidget *parent)
    : QSplitter(parent)
    , m_model(new CompareModel(this))
    , m_titles(new RowTitleTree(tr("What is compared")))
    , m_cells(new ItemTree(tr("The values in each build")))
{
    for (ItemTree *tree : {m_titles, m_cells}) {
        tree->setModel(m_model);
        tree->setItemDelegate(new CompareDelegate(*m_model, tree));
        tree->setAllColumnsShowFocus(false);
        tree->header()->setSectionsMovable(tree == m_cells);
        tree->header()->setTextElideMode(Qt::ElideMiddle);
        tree->installEventFilter(this);
        addWidget(tree);
        connect(tree, &ItemTree::activated, this, &CompareTable::activated);
    }
    m_titles->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_titles->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_titles->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_cells->viewport()->installEventFilter(this);
    m_cells->setExpandsOnDoubleClick(false);
    setChildrenCollapsible(false);
    setFocusProxy(m_titles);
    connect(this, &QSplitter::splitterMoved, this, [this] { m_isSplitByUser = true; });
    joinTrees();
    connectHeader();
}

void CompareTable::joinTrees()
{
    m_cells->setSelectionModel(m_titles->selectionModel());
    connect(m_titles->selectionModel(), &QItemSelectionModel::currentChanged, this, &CompareTable::currentChanged);
    for (const auto &[from, to] : {std::pair(m_titles, m_cells), std::pair(m_cells, m_titles)}) {
        connect(from->verticalScrollBar(), &QScrollBar::valueChanged, to->verticalScrollBar(), &QScrollBar::setValue);
        connect(from, &QTreeView::expanded, to, &QTreeView::expand);
        connect(from, &QTreeView::collapsed, to, &QTreeView::collapse);
    }
    connect(m_titles, &QTreeView::expanded, this, [this](const QModelIndex &index) {
        if (!m_model->rowAt(index))
            m_closedSections.remove(index.data().toString());
    });
    connect(m_titles, &QTreeView::collapsed, this, [this](const QModelIndex &index) {
        if (!m_model->rowAt(index))
            m_closedSections.insert(index.data().toString());
    });
    // The rows line up only while both trees lose the same height to a scroll bar.
    connect(m_cells->horizontalScrollBar(), &QScrollBar::rangeChanged, this, [this](int least, int most) {
        m_titles->setHorizontalScrollBarPolicy(most > least ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    });
}

void CompareTable::connectHeader()
{
    QHeaderView *header = m_cells->header();
    header->setFirstSectionMovable(true);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header, &QHeaderView::customContextMenuRequested, this, [this, header](const QPoint &place) {
        if (const int column = header->logicalIndexAt(place); column > 0)
            Q_EMIT buildMenuRequested(column - 1, header->viewport()->mapToGlobal(place));
    });
    connect(header, &QHeaderView::sectionDoubleClicked, this, [this](int column) {
        if (column > 0)
            Q_EMIT buildDoubleClicked(column - 1);
    });
    connect(header, &QHeaderView::sectionMoved, this, [this, header](int /*column*/, int from, int to) {
        // The builds are compared anew in their new order, so the header itself must stay as it was.
        const QSignalBlocker blocker(header);
        header->moveSection(to, from);
        Q_EMIT buildDragged(from - 1, std::max(to - 1, 0));
    });
}

void CompareTable::showComparison(const ComparisonPtr &comparison, const QString &filter)
{
    constexpr qsizetype mostUnfolded = 200;
    const bool hasNewColumns = !m_model->comparison() || m_model->comparison()->labels != comparison->labels;
    m_model->show(comparison, filter);
    m_cells->setEmptyText(filter.isEmpty() ? tr("No differences. Choose All to see what was compared.")
                                           : tr("No row matches. Clear the filter, or choose All."));
    for (int column = 0; column < m_model->columnCount(); ++column)
        (column == 0 ? m_cells : m_titles)->hideColumn(column);
    fitTitles();
    if (hasNewColumns)
        fitColumns();

    if (comparison->isShort() || !filter.isEmpty()) {
        for (const QModelIndex &cause : m_model->causes(mostUnfolded))
            m_titles->expand(cause);
    }
    for (int section = 0; section < m_model->rowCount(); ++section) {
        const QModelIndex heading = m_model->index(section, 0);
        if (!filter.isEmpty() || !m_closedSections.contains(heading.data().toString()))
            m_titles->expand(heading);
    }
}

QModelIndex CompareTable::currentIndex() const
{
    return m_titles->currentIndex();
}

void CompareTable::setCurrentIndex(const QModelIndex &index)
{
    for (QModelIndex above = index.parent(); above.isValid(); above = above.parent())
        m_titles->expand(above);
    m_titles->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    m_titles->scrollTo(index.siblingAtColumn(0));
}

void CompareTable::resizeEvent(QResizeEvent *event)
{
    QSplitter::resizeEvent(event);
    fitTitles();
}

/// Long titles, as findings have, take the room that is left when each build has its narrowest column.
void CompareTable::fitTitles()
{
    constexpr int marginLetters = 4;
    if (m_isSplitByUser || !m_model->comparison())
        return;
    const Comparison &comparison = *m_model->comparison();
    QString longest;
    for (const ComparedRow &row : comparison.rows)
        longest = row.title.size() > longest.size() ? row.title : longest;
    const int letter = fontMetrics().averageCharWidth();
    const int spare = width() - letter * (fewestLetters + 1) * static_cast<int>(comparison.builds.size());
    const int wanted = fontMetrics().horizontalAdvance(longest) + 2 * m_titles->indentation() + marginLetters * letter;
    const int titles = std::max(std::min(wanted, spare), width() * 3 / 10);
    setSizes({titles, width() - titles});
}

void CompareTable::fitColumns()
{
    const int builds = m_model->columnCount() - 1;
    const int narrowest = fewestLetters * fontMetrics().averageCharWidth();
    for (int column = 1; column <= builds; ++column) {
        const int forLabel = std::clamp(m_cells->header()->sectionSizeHint(column), narrowest, 2 * narrowest);
        m_cells->setColumnWidth(column, std::max(forLabel, m_cells->viewport()->width() / builds));
    }
}

/// Left and Right walk along a row, from one tree into the other. On a title they first fold and unfold.
bool CompareTable::stepSideways(int step)
{
    const QModelIndex current = currentIndex();
    const int column = m_titles->hasFocus() ? 0 : current.column();
    const QModelIndex title = current.siblingAtColumn(0);
    const bool isFolded = m_model->hasChildren(title) && !m_titles->isExpanded(title);
    if (!current.isValid() || (m_titles->hasFocus() && (step < 0 || isFolded)))
        return false;
    const int next = std::clamp(column + step, 0, m_model->columnCount() - 1);
    setCurrentIndex(current.siblingAtColumn(next));
    (next == 0 ? m_titles : m_cells)->setFocus();
    return true;
}

bool CompareTable::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize && watched == m_cells->viewport()) {
        const auto *resize = static_cast<const QResizeEvent *>(event);
        if (resize->size().width() != resize->oldSize().width())
            fitColumns();
        // The pane that opens for a row must not cover it.
        if (resize->size().height() < resize->oldSize().height())
            QTimer::singleShot(0, this, [this] { m_titles->scrollTo(currentIndex().siblingAtColumn(0)); });
    } else if (event->type() == QEvent::FocusIn && currentIndex().isValid()) {
        const int column = watched == m_titles ? 0 : std::max(currentIndex().column(), 1);
        m_titles->selectionModel()->setCurrentIndex(currentIndex().siblingAtColumn(column),
                                                    QItemSelectionModel::NoUpdate);
    } else if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<const QKeyEvent *>(event)->key();
        if (key == Qt::Key_Left || key == Qt::Key_Right)
            return stepSideways(key == Qt::Key_Left ? -1 : 1);
    }
    return QSplitter::eventFilter(watched, event);
}

} // namespace buildscope
