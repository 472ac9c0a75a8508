#include "ui/variables/VariablesView.h"

#include "core/analysis/VariableGroups.h"
#include "ui/common/Controls.h"
#include "ui/common/DetailPane.h"
#include "ui/common/FilterField.h"
#include "ui/common/ItemTree.h"
#include "ui/variables/VariablePage.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QToolButton>

namespace buildscope {

VariablesView::VariablesView(const ViewContext &context)
    : View(context)
    , m_model(new VariablesModel(this))
    , m_filter(new FilterField(tr("Filter by name, value or help")))
    , m_grouped(toggleButton(tr("Group by prefix"), tr("Gather the variables whose names start with the same word")))
    , m_internal(toggleButton(tr("Internal"), tr("Show CMake's own entries too. A filter always finds them.")))
    , m_notFound(toggleButton(tr("Only NOTFOUND"), tr("Show only the searches that found nothing")))
    , m_changed(toggleButton(tr("Only changed"), tr("Show only what differs from the default in the project's code")))
    , m_count(new QLabel)
    , m_table(new ItemTree(tr("Variables")))
    , m_detail(new DetailPane(tr("The selected variable")))
{
    setFocusProxy(m_table);
    m_table->setModel(m_model);
    setLayout(stacked({controlRow({m_filter, m_grouped, m_internal, m_notFound, m_changed, m_count}),
                       split(Qt::Vertical, {{m_table, 7}, {m_detail, 3}})}));

    connect(m_filter, &FilterField::filterChanged, this, &VariablesView::refill);
    connect(m_filter, &FilterField::leftDownwards, this, [this] {
        m_table->setFocus();
        m_choosesOnceFiltered = isBusy();
        if (!isBusy())
            choose(m_table->currentIndex());
    });
    for (const QToolButton *toggle : {m_grouped, m_internal, m_notFound, m_changed})
        connect(toggle, &QToolButton::toggled, this, &VariablesView::refill);
    connect(m_detail, &DetailPane::subjectActivated, &navigator(), &Navigator::open);
    connect(m_table, &ItemTree::currentRowChanged, this, &VariablesView::choose);
    connect(m_table, &ItemTree::pressed, this, &VariablesView::choose);
    connect(m_table, &ItemTree::activated, this, [this](const QModelIndex &index) {
        if (const Variable *variable = m_model->variableAt(index))
            navigator().open(Subject::at(variable->origin));
    });
}

void VariablesView::showBuild(const SnapshotPtr &snapshot)
{
    m_snapshot = snapshot;
    m_choosesOnceFiltered = false;
    showRows({}); // The rows of the last build must not be chosen while this one is searched.
    refill();
}

void VariablesView::select(const Subject &subject)
{
    const Variable *variable = subject.kind == Subject::Kind::Variable ? variables().find(subject.name) : nullptr;
    if (!variable)
        return;
    m_selected = variable->name;
    m_choosesOnceFiltered = false;
    if (!filter().accepts(*variable)) {
        m_notFound->setChecked(false);
        m_changed->setChecked(false);
        m_internal->setChecked(m_internal->isChecked() || variable->isInternal());
        m_filter->setFilter({});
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
    m_filter->takeFocus();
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
    return {m_filter->text().trimmed(), m_internal->isChecked(), m_notFound->isChecked(), m_changed->isChecked()};
}

void VariablesView::refill()
{
    m_search.cancel();
    const QString obstacle = m_changed->isChecked() ? whyNoDefaults(m_snapshot->build) : QString();
    m_table->setEmptyText(obstacle.isEmpty() ? tr("No variable matches. Clear the filter to see them all.") : obstacle);
    if (!obstacle.isEmpty()) {
        showRows({});
        return;
    }
    if (filter().text.isEmpty()) {
        showRows(filterVariables(variables(), filter()));
        return;
    }
    m_search.start([all = variables(), wanted = filter()](const Progress &) { return filterVariables(all, wanted); },
                   [this](const QList<int> &indices) { showRows(indices); });
}

void VariablesView::showRows(const QList<int> &indices)
{
    constexpr qsizetype mostUnfolded = 300;
    m_model->show(variables(), indices, m_grouped->isChecked());
    m_table->setRootIsDecorated(m_grouped->isChecked());
    if (m_grouped->isChecked() && m_model->shownCount() <= mostUnfolded)
        m_table->expandAll();
    const QString count = m_snapshot->build.hasCache ? tr("%L1 of %L2") : tr("%L1 of %L2 options on the command line");
    m_count->setText(count.arg(m_model->shownCount()).arg(variables().size()));
    showSelected();
    if (std::exchange(m_choosesOnceFiltered, false))
        choose(m_table->currentIndex());
}

void VariablesView::choose(const QModelIndex &index)
{
    const Variable *variable = m_model->variableAt(index);
    if (m_isFollowing || !variable || variable->name == m_selected)
        return;
    m_selected = variable->name;
    m_detail->setContent(variablePage(*m_snapshot, *variable));
    navigator().select({Subject::Kind::Variable, m_selected});
}

/// The first row stands in for a selection that is not listed.
void VariablesView::showSelected()
{
    const QScopedValueRollback following(m_isFollowing, true);
    const QModelIndex selected = m_model->indexOf(m_selected);
    const QModelIndex index = selected.isValid() ? selected : m_model->index(0, 0);
    m_table->setCurrentIndex(index);
    m_table->scrollTo(index, QAbstractItemView::PositionAtCenter);
    const Variable *variable = m_model->variableAt(index);
    m_detail->setContent(variable ? variablePage(*m_snapshot, *variable)
                                  : Html::muted(tr("Select a variable to see its whole value and what it is related "
                                                   "to. Return opens its line in the file.")));
}

} // namespace buildscope
