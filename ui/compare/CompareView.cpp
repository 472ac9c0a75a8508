#include "ui/compare/CompareView.h"

#include "core/export/ComparisonMarkdown.h"
#include "core/model/ShellWords.h"
#include "ui/common/ContextMenu.h"
#include "ui/common/Controls.h"
#include "ui/common/FilterField.h"
#include "ui/compare/ColumnMenus.h"
#include "ui/compare/CompareTable.h"
#include "ui/compare/GraphDifferencePane.h"
#include "ui/compare/RowPane.h"
#include "ui/compare/SummaryCard.h"

#include <QButtonGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QMenu>
#include <QScopedValueRollback>
#include <QStackedWidget>
#include <QToolButton>

#include <utility>

namespace buildscope {

CompareView::CompareView(const ViewContext &context)
    : View(context)
    , m_columns(new CompareColumns(context.workspace, this))
    , m_all(toggleButton(tr("All"), tr("Show the rows that are the same too")))
    , m_raw(toggleButton(tr("Raw values"),
                         tr("Compare values as they are written, with folders and CMake's bookkeeping")))
    , m_baseline(menuButton(tr("Baseline"), tr("The build that the others are compared with"),
                            [this](QMenu *menu) { fillBaselineMenu(*menu, *m_columns); }))
    , m_graphShown(toggleButton(tr("Graph diff"), tr("Draw the targets and links that came or went")))
    , m_filter(new FilterField(tr("Filter rows")))
    , m_summary(new SummaryCard)
    , m_table(new CompareTable)
    , m_graph(new GraphDifferencePane)
    , m_pages(new QStackedWidget)
    , m_rowPane(new RowPane)
{
    setFocusProxy(m_table);
    m_pages->addWidget(m_table);
    m_pages->addWidget(m_graph);
    QHBoxLayout *summaryRow = controlRow({m_summary});
    summaryRow->setContentsMargins(12, 0, 12, 8);
    setLayout(stacked({makeControls(), summaryRow, split(Qt::Vertical, {{m_pages, 7}, {m_rowPane, 3}})}));
    m_rowPane->hide();

    connect(m_columns, &CompareColumns::changed, this, &CompareView::compareAgain);
    connect(m_rowPane, &RowPane::subjectActivated, this, &CompareView::openIn);
    connect(m_graph, &GraphDifferencePane::nodeSelected, this, [this](qsizetype build, const QString &name) {
        const QModelIndex title = m_table->model().indexOf({Subject::Kind::Node, name});
        m_table->setCurrentIndex(title.siblingAtColumn(static_cast<int>(build) + 1));
    });
    connect(m_graph, &GraphDifferencePane::nodeActivated, this,
            [this](qsizetype build, const QString &name) { openIn(build, {Subject::Kind::Node, name}); });
    connectTable();
}

QLayout *CompareView::makeControls()
{
    QToolButton *differences = toggleButton(tr("Differences"), tr("Show only the rows that differ"), true);
    auto *rowChoice = new QButtonGroup(this);
    rowChoice->addButton(differences);
    rowChoice->addButton(m_all);
    QToolButton *columns = menuButton(tr("Columns"), tr("Reorder, rename, remove and add columns"),
                                      [this](QMenu *menu) { fillColumnsMenu(*menu, *m_columns, this); });
    QToolButton *copy = iconButton(u"copy"_s, tr("Copy as Markdown"));

    connect(m_all, &QToolButton::toggled, this, &CompareView::compareAgain);
    connect(m_raw, &QToolButton::toggled, this, &CompareView::compareAgain);
    connect(m_graphShown, &QToolButton::toggled, this, [this](bool isOn) {
        m_rowPane->hide();
        m_pages->setCurrentWidget(isOn ? static_cast<QWidget *>(m_graph) : m_table);
    });
    connect(m_filter, &FilterField::filterChanged, this, &CompareView::refill);
    connect(m_filter, &FilterField::textEdited, this, [this] { m_graphShown->setChecked(false); });
    connect(m_filter, &FilterField::leftDownwards, m_table, qOverload<>(&QWidget::setFocus));
    connect(copy, &QToolButton::clicked, this, [this] {
        if (m_comparison)
            QGuiApplication::clipboard()->setText(comparisonMarkdown(*m_comparison, m_comparison->isShort()));
    });
    return controlRow({differences, m_all, m_baseline, columns, m_raw, m_graphShown, m_filter, copy});
}

void CompareView::connectTable()
{
    connect(m_table, &CompareTable::currentChanged, this, &CompareView::showRow);
    connect(m_table, &CompareTable::activated, this, &CompareView::activate);
    connect(m_table, &CompareTable::buildDragged, this,
            [this](int from, int to) { m_columns->move(m_compared.at(from), to); });
    connect(m_table, &CompareTable::buildDoubleClicked, this,
            [this](int build) { askForColumnName(*m_columns, m_compared.at(build), this); });
    connect(m_table, &CompareTable::buildMenuRequested, this, [this](int build, const QPoint &place) {
        QMenu *menu = contextMenu(this);
        addColumnActions(*menu, *m_columns, m_compared.at(build), this);
        menu->popup(place);
    });
}

void CompareView::compareOnly(const QList<BuildId> &builds)
{
    m_columns->showOnly(builds);
}

void CompareView::select(const Subject &subject)
{
    if (std::exchange(m_selected, subject) != subject)
        showSelected();
}

Html CompareView::whyEmpty() const
{
    if (workspace().builds().size() > 1)
        return {};
    Html text = Html::title(tr("Nothing to compare with"))
                + Html::paragraph(tr("Open a second build, or drop it on this window. It can be a "
                                     "build folder, a colleague's CMakeCache.txt, a CI log or a pack."));
    for (const OpenBuild &open : workspace().builds()) {
        if (open.snapshot->build.runs.size() > 1) {
            text +=
                Html::paragraph(
                    tr("This log has %1 configure runs. To compare two of them, select each in the Log view and choose "
                       "“Open this run by itself”, or open them by their numbers:")
                        .arg(open.snapshot->build.runs.size()))
                + Html::codeBlock(u"buildscope %1 %2"_s.arg(shellQuoted(open.snapshot->path + u"#1"_s),
                                                            shellQuoted(open.snapshot->path + u"#2"_s)));
        }
    }
    return text;
}

void CompareView::focusSearch()
{
    m_filter->takeFocus();
}

bool CompareView::isBusy() const
{
    return m_job.isRunning() || m_graph->isBusy();
}

void CompareView::showEvent(QShowEvent * /*event*/)
{
    if (m_isStale)
        compareAgain();
}

void CompareView::compareAgain()
{
    const QList<BuildId> ids = m_columns->shown();
    m_isStale = !isVisible() || ids.size() < 2;
    if (m_isStale) {
        m_job.cancel();
        return;
    }
    QList<SnapshotPtr> builds;
    CompareOptions options{.rawValues = m_raw->isChecked(), .allRows = m_all->isChecked()};
    for (const BuildId id : ids) {
        builds.append(workspace().find(id)->snapshot);
        options.labels.append(m_columns->label(id));
    }
    m_job.start([builds, options](
                    const Progress &) { return std::make_shared<const Comparison>(compareBuilds(builds, options)); },
                [this, ids](const ComparisonPtr &comparison) { showResult(comparison, ids); });
}

void CompareView::showResult(const ComparisonPtr &comparison, const QList<BuildId> &builds)
{
    m_comparison = comparison;
    m_compared = builds;
    m_baseline->setText(tr("Baseline: %1").arg(controlText(comparison->labels.first())));
    m_summary->showComparison(*comparison);
    m_graph->showComparison(comparison);
    refill();
}

void CompareView::refill()
{
    if (!m_comparison)
        return;
    m_rowPane->hide();
    m_table->showComparison(m_comparison, m_filter->text().trimmed());
    showSelected();
}

void CompareView::showSelected()
{
    const QScopedValueRollback following(m_isFollowing, true);
    if (const QModelIndex index = m_table->model().indexOf(m_selected); index.isValid())
        m_table->setCurrentIndex(index);
}

void CompareView::showRow(const QModelIndex &index)
{
    const ComparedRow *row = m_table->model().rowAt(index);
    if (!row)
        return;
    m_rowPane->show();
    m_rowPane->showRow(m_comparison, *row, index.column() > 0 ? index.column() - 1 : buildThatHas(*row, -1));
    if (!m_isFollowing) {
        m_selected = row->subject;
        navigator().select(m_selected);
    }
}

void CompareView::activate(const QModelIndex &index)
{
    const ComparedRow *row = m_table->model().rowAt(index);
    const ComparedCell *cell = m_table->model().cellAt(index);
    if (cell && cell->origin.isValid())
        openIn(index.column() - 1, Subject::at(cell->origin));
    else if (row && !cell && row->effects.isEmpty() && row->subject.kind != Subject::Kind::None)
        openIn(buildThatHas(*row, -1), row->subject);
}

void CompareView::openIn(qsizetype column, const Subject &subject)
{
    if (workspace().find(m_compared.value(column, -1)))
        navigator().openIn(m_compared.at(column), subject);
}

} // namespace buildscope
