#include "ui/variables/VariablesView.h"

#include "core/analysis/VariableGroups.h"
#include "ui/common/Controls.h"
#include "ui/common/DetailPane.h"
#include "ui/common/FilterField.h"
#include "ui/common/ItemTree.h"
#include "ui/variables/VariablePage.h"

#include <QLabel>
#include <QSplitter>
#include <QToolButton>
#include <QVBoxLayout>
#include <QtConcurrentRun>

namespace buildscope {

VariablesView::VariablesView(const ViewContext &context)
    : View(context)
    , m_model(new VariablesModel(this))
    , m_filter(new FilterField(tr("Filter by name, value or help")))
    , m_grouped(toggleButton(tr("Group by prefix"), tr("Gather the variables whose names start with the same word")))
    , m_internal(toggleButton(tr("Internal"), tr("Show CMake's own entries too. A filter always finds them.")))
    , m_notFound(toggleButton(tr("Only NOTFOUND"), tr("Show only the searches that found nothing")))
    , m_count(new QLabel)
    , m_table(new ItemTree(tr("Variables")))
    , m_detail(new DetailPane(tr("The selected variable")))
{
    setFocusProxy(m_table);
    m_table->setModel(m_model);
    m_table->setEmptyText(tr("No variable matches. Clear the filter to see them all."));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(controlRow({m_filter, m_grouped, m_internal, m_notFound, m_count}));
    layout->addWidget(split(Qt::Vertical, {{m_table, 7}, {m_detail, 3}}), 1);

    connect(m_filter, &FilterField::filterChanged, this,
            [this] { m_typedFilter.setFuture(QtConcurrent::run(filterVariables, variables(), filter())); });
    connect(&m_typedFilter, &QFutureWatcherBase::resultReadyAt, this, [this] { showRows(m_typedFilter.result()); });
    connect(m_filter, &FilterField::leftDownwards, this, [this] {
        refill();
        m_table->setFocus();
        if (!m_table->currentIndex().isValid())
            m_table->setCurrentIndex(m_model->index(0, 0));
    });
    for (const QToolButton *toggle : {m_grouped, m_internal, m_notFound})
        connect(toggle, &QToolButton::toggled, this, &VariablesView::refill);
    connect(m_detail, &DetailPane::subjectActivated, &navigator(), &Navigator::open);
    connect(m_table, &ItemTree::currentRowChanged, this, [this](const QModelIndex &index) {
        const Variable *variable = m_model->variableAt(index);
        if (!variable || variable->name == m_selected)
            return;
        m_selected = variable->name;
        m_detail->setContent(variablePage(*m_snapshot, *variable));
        navigator().select({Subject::Kind::Variable, m_selected});
    });
    connect(m_table, &ItemTree::activated, this, [this](const QModelIndex &index) {
        if (const Variable *variable = m_model->variableAt(index))
            navigator().open(Subject::at(variable->origin));
    });
}

void VariablesView::showBuild(const SnapshotPtr &snapshot)
{
    m_snapshot = snapshot;
    refill();
}

void VariablesView::select(const Subject &subject)
{
    const Variable *variable = subject.kind == Subject::Kind::Variable ? variables().find(subject.name) : nullptr;
    if (!variable)
        return;
    m_selected = variable->name;
    if (!filter().accepts(*variable)) {
        m_notFound->setChecked(false);
        m_internal->setChecked(m_internal->isChecked() || variable->isInternal());
        m_filter->setFilter({});
        refill();
    }
    showSelected();
}

Html VariablesView::whyEmpty() const
{
    if (!variables().isEmpty())
        return {};
    return Html::title(tr("No variables"))
           + Html::paragraph(
               tr("Variables are kept in CMakeCache.txt, and none was read for this build. Open the build "
                  "folder, or that file."));
}

void VariablesView::focusSearch()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

void VariablesView::resizeEvent(QResizeEvent * /*event*/)
{
    const int typeWidth = fontMetrics().horizontalAdvance(toString(VariableType::Uninitialized)) + 16;
    m_table->setColumnWidth(VariablesModel::NameColumn, (width() - typeWidth) * 35 / 100);
    m_table->setColumnWidth(VariablesModel::ValueColumn, (width() - typeWidth) * 35 / 100);
    m_table->setColumnWidth(VariablesModel::TypeColumn, typeWidth);
}

const Variables &VariablesView::variables() const
{
    return settingsOf(m_snapshot->build);
}

VariableFilter VariablesView::filter() const
{
    return {m_filter->text().trimmed(), m_internal->isChecked(), m_notFound->isChecked()};
}

void VariablesView::refill()
{
    m_typedFilter.setFuture({});
    showRows(filterVariables(variables(), filter()));
}

void VariablesView::showRows(const QList<int> &indices)
{
    constexpr qsizetype mostUnfolded = 300;
    m_model->show(variables(), indices, m_grouped->isChecked());
    m_table->setRootIsDecorated(m_grouped->isChecked());
    if (m_grouped->isChecked() && m_model->shownCount() <= mostUnfolded)
        m_table->expandAll();
    const QString count = m_snapshot->build.hasCache ? tr("%1 of %2") : tr("%1 of %2 options on the command line");
    m_count->setText(count.arg(m_model->shownCount()).arg(variables().size()));
    showSelected();
}

void VariablesView::showSelected()
{
    const QModelIndex index = m_model->indexOf(m_selected);
    m_table->setCurrentIndex(index);
    m_table->scrollTo(index, QAbstractItemView::PositionAtCenter);
    const Variable *variable = m_model->variableAt(index);
    m_detail->setContent(variable ? variablePage(*m_snapshot, *variable)
                                  : Html::toned(tr("Select a variable to see its whole value and what it is related "
                                                   "to. Return opens its line in the file."),
                                                Tone::Muted));
}

} // namespace buildscope
