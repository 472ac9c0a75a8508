#include "ui/flags/FlagsView.h"

#include "core/analysis/flags/FlagListing.h"
#include "core/model/flags/OptimizationSurvey.h"
#include "ui/common/Card.h"
#include "ui/common/Controls.h"
#include "ui/common/DetailPane.h"
#include "ui/common/FilterField.h"
#include "ui/common/ItemTree.h"
#include "ui/common/RichText.h"
#include "ui/flags/CodePane.h"

#include <QClipboard>
#include <QEvent>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSplitter>
#include <QToolButton>

#include <algorithm>

namespace buildscope {

FlagsView::FlagsView(const ViewContext &context)
    : View(context)
    , m_model(new FlagsModel(this))
    , m_card(new Card)
    , m_headline(new RichText)
    , m_filter(new FilterField(tr("Filter by target, file or flag")))
    , m_onlyDiffering(toggleButton(tr("Only files that differ"),
                                   tr("Show only the files whose flags are not the usual ones of their target")))
    , m_copy(controlButton(tr("Copy the command"), tr("Copy the command that compiles the selected file")))
    , m_tree(new ItemTree(tr("Targets and their files")))
    , m_detail(new DetailPane(tr("The flags of the selection")))
    , m_code(new CodePane)
{
    setFocusProxy(m_tree);
    m_tree->setModel(m_model);
    m_tree->setEmptyText(tr("No file matches. Clear the filter to see them all."));
    m_card->setLayout(controlRow({m_headline}));
    QHBoxLayout *top = controlRow({m_card});
    top->setContentsMargins(top->contentsMargins() - QMargins(0, 0, 0, top->contentsMargins().bottom()));
    QWidget *left = split(Qt::Vertical, {{m_tree, 3}, {m_code, 2}});
    setLayout(stacked(
        {top, controlRow({m_filter, m_onlyDiffering, m_copy}), split(Qt::Horizontal, {{left, 11}, {m_detail, 9}})}));
    m_tree->viewport()->installEventFilter(this);

    connect(m_filter, &FilterField::filterChanged, this, &FlagsView::refill);
    connect(m_filter, &FilterField::leftDownwards, m_tree, qOverload<>(&QWidget::setFocus));
    connect(m_onlyDiffering, &QToolButton::toggled, this, &FlagsView::refill);
    connect(m_copy, &QToolButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(currentCommand()); });
    connect(m_tree, &ItemTree::currentRowChanged, this, &FlagsView::choose);
    connect(m_detail, &DetailPane::subjectActivated, this, &FlagsView::follow);
    connect(m_detail, &DetailPane::actionActivated, this,
            [this](const QString &text) { act(FlagsAction::fromText(text)); });
}

void FlagsView::showBuild(const SnapshotPtr &snapshot)
{
    const QScopedValueRollback following(m_isFollowing, true);
    m_search.cancel();
    m_model->show(nullptr, {}); // The rows of the last build must not be chosen while this one is searched.
    m_snapshot = snapshot;
    showRow();
    if (!hasFlags())
        return;
    const BuildFlags &flags = *snapshot->build.flags;
    const bool isMissing = isOptimizationMissing(flags);
    const Html remark = optimizationSentence(flags);
    m_card->setStripe(isMissing ? Tone::Warning : Tone::Plain);
    m_headline->setHtml(Html::join({countsSentence(flags), isMissing ? Html::bold(remark) : remark}, u" "_s));
    refill();
}

void FlagsView::select(const Subject &subject)
{
    if (!hasFlags() || (subject.kind != Subject::Kind::Node && subject.kind != Subject::Kind::CompiledFile))
        return;
    const FlagQuery query =
        subject.kind == Subject::Kind::Node ? FlagQuery{.target = subject.name} : FlagQuery{.file = subject.name};
    const FlagSelection found = selectUnits(*m_snapshot->build.flags, query);
    if (found.isEmpty())
        return;
    m_selected = subject;
    if (subject.kind == Subject::Kind::CompiledFile)
        m_selected.name = found.first().groups.first().units.first()->file;
    if (found.size() == 1)
        m_selectedTarget = found.first().target->name;
    if (!m_search.isRunning() && !indexOf(m_selected).isValid()) {
        m_onlyDiffering->setChecked(false);
        m_filter->setFilter({});
    }
    if (const QModelIndex index = indexOf(m_selected); index.isValid())
        showIndex(index);
}

Html FlagsView::whyEmpty() const
{
    return hasFlags() ? Html() : Html::title(tr("No compile flags")) + Html::paragraph(whyNoFlags(m_snapshot->build));
}

void FlagsView::focusSearch()
{
    m_filter->takeFocus();
}

bool FlagsView::isBusy() const
{
    return m_search.isRunning() || m_code->isBusy();
}

bool FlagsView::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        fitColumns();
    return View::eventFilter(watched, event);
}

bool FlagsView::hasFlags() const
{
    return m_snapshot->build.flags && !m_snapshot->build.flags->targets.isEmpty();
}

const FlagsRow *FlagsView::currentRow() const
{
    return m_model->itemAt(m_tree->currentIndex());
}

QModelIndex FlagsView::indexOf(const Subject &subject) const
{
    if (subject.kind == Subject::Kind::CompiledFile)
        return m_model->indexOfFile(subject.name, m_selectedTarget);
    return subject.kind == Subject::Kind::Node ? m_model->indexOfTarget(subject.name) : QModelIndex();
}

int FlagsView::hardwareWidth() const
{
    constexpr int mostRows = 200;
    constexpr int margins = 20;
    int widest =
        fontMetrics().horizontalAdvance(m_model->headerData(FlagsModel::HardwareColumn, Qt::Horizontal).toString());
    for (int row = 0; row < std::min(m_model->rowCount(), mostRows); ++row)
        widest = std::max(
            widest, fontMetrics().horizontalAdvance(m_model->index(row, FlagsModel::HardwareColumn).data().toString()));
    return widest + margins;
}

/// In a narrow window the standard and the difference give way, since the page has them too.
void FlagsView::fitColumns()
{
    const int digit = fontMetrics().horizontalAdvance(u'0');
    const int width = m_tree->viewport()->width();
    const bool isNarrow = width < 70 * digit;
    const bool showsDifference = !isNarrow && m_model->hasDifferences();
    m_tree->setColumnHidden(FlagsModel::StandardColumn, isNarrow);
    m_tree->setColumnHidden(FlagsModel::DifferenceColumn, !showsDifference);
    const int rest = width - (isNarrow ? 15 : 26) * digit;
    const int difference = showsDifference ? rest / 5 : 0;
    const int hardware = std::min(hardwareWidth(), (rest - difference) / 2);
    m_tree->header()->setMinimumSectionSize(4 * digit);
    m_tree->setColumnWidth(FlagsModel::NameColumn, rest - difference - hardware);
    m_tree->setColumnWidth(FlagsModel::FilesColumn, 7 * digit);
    m_tree->setColumnWidth(FlagsModel::OptimizationColumn, 8 * digit);
    m_tree->setColumnWidth(FlagsModel::StandardColumn, 11 * digit);
    m_tree->setColumnWidth(FlagsModel::HardwareColumn, hardware);
    m_tree->setColumnWidth(FlagsModel::DifferenceColumn, difference);
}

void FlagsView::refill()
{
    m_search.cancel();
    if (!m_snapshot || !hasFlags())
        return;
    m_options.words = m_filter->text().split(u' ', Qt::SkipEmptyParts);
    const FlagQuery query{.words = m_options.words,
                          .sourceFolder = m_snapshot->build.sourceFolder,
                          .onlyDiffering = m_onlyDiffering->isChecked()};
    if (query.words.isEmpty()) {
        showRows(selectUnits(*m_snapshot->build.flags, query));
        return;
    }
    m_search.start([flags = m_snapshot->build.flags, query](const Progress &) { return selectUnits(*flags, query); },
                   [this](const FlagSelection &selection) { showRows(selection); });
}

void FlagsView::showRows(const FlagSelection &selection)
{
    constexpr qsizetype mostUnfolded = 40;
    const QScopedValueRollback following(m_isFollowing, true);
    m_model->show(m_snapshot, selection);
    fitColumns();
    const bool isFiltered = !m_options.words.isEmpty() || m_onlyDiffering->isChecked();
    qsizetype rows = selection.size();
    for (int row = 0; row < selection.size(); ++row) {
        const SelectedTarget &target = selection[row];
        const qsizetype children = target.groups.size() > 1 ? target.groups.size() : target.unitCount();
        if ((isFiltered || target.groups.size() > 1 || selection.size() == 1) && rows + children <= mostUnfolded) {
            m_tree->expand(m_model->index(row, 0));
            rows += children;
        }
    }
    // The first row stands in for a selection that is not listed; a search for one file leads to that file.
    QModelIndex index = isFiltered && m_selected.kind == Subject::Kind::Node ? QModelIndex() : indexOf(m_selected);
    if (!index.isValid())
        index = m_model->index(0, 0);
    if (isFiltered && m_tree->isExpanded(index))
        index = m_model->index(0, 0, index);
    showIndex(index);
}

void FlagsView::showIndex(const QModelIndex &index)
{
    const QScopedValueRollback following(m_isFollowing, true);
    m_tree->setCurrentIndex(index);
    m_tree->scrollTo(index);
    showRow();
}

void FlagsView::choose()
{
    const FlagsRow *row = currentRow();
    if (m_isFollowing || !row)
        return;
    m_selectedTarget = row->target->target->name;
    m_selected = row->group ? Subject{Subject::Kind::CompiledFile, row->shownUnit().file}
                            : Subject{Subject::Kind::Node, m_selectedTarget};
    showRow();
    navigator().select(m_selected);
}

void FlagsView::showRow()
{
    const FlagsRow *row = currentRow();
    m_copy->setEnabled(!currentCommand().isEmpty());
    m_detail->setContent(row ? flagsPage(*m_snapshot, *row, m_options)
                             : Html::muted(tr("Select a target or a file to see its flags.")));
    if (!row) {
        showCode({});
        return;
    }
    const BuildFlags &flags = *m_snapshot->build.flags;
    const PlaceId place = tellingPlace(flags, *row, m_options.words);
    if (!isProjectHere(*m_snapshot))
        showCode({});
    else
        showCode(place == noPlace ? stackOfTarget() : flags.places.stack(place));
}

void FlagsView::showCode(const QList<StackFrame> &stack)
{
    m_code->setVisible(!stack.isEmpty());
    m_code->showStack(m_snapshot, stack);
}

QList<StackFrame> FlagsView::stackOfTarget() const
{
    const TargetGraph &graph = m_snapshot->build.graph;
    const auto node = graph.find(currentRow()->target->target->name);
    return node ? graph.places().stack(graph.node(*node).declaredAt) : QList<StackFrame>();
}

void FlagsView::act(const FlagsAction &action)
{
    const BuildFlags &flags = *m_snapshot->build.flags;
    switch (action.kind) {
    case FlagsAction::Kind::ShowPlace:
        showCode(flags.places.stack(action.number));
        break;
    case FlagsAction::Kind::ShowTargetPlace:
        showCode(stackOfTarget());
        break;
    case FlagsAction::Kind::FindFlag: {
        const FlagGroup &group = *currentRow()->shownGroup().group;
        m_code->show();
        m_code->showMentions(
            m_snapshot, searchWordFor(flags.setOf(group).flags.at(action.number), group.origins.at(action.number)));
        break;
    }
    case FlagsAction::Kind::ToggleFolders: {
        const int position = m_detail->verticalScrollBar()->value();
        m_options.showsFolders = !m_options.showsFolders;
        m_detail->setContent(flagsPage(*m_snapshot, *currentRow(), m_options));
        m_detail->verticalScrollBar()->setValue(position);
        break;
    }
    case FlagsAction::Kind::CopyReplyCommand:
        QGuiApplication::clipboard()->setText(m_snapshot->build.structure.replyCommand);
        break;
    }
}

/// A link to another target that compiles files stays in this view.
void FlagsView::follow(const Subject &subject)
{
    const bool isOtherTarget =
        subject.kind == Subject::Kind::Node && subject.name != currentRow()->target->target->name;
    if (isOtherTarget && m_snapshot->build.flags->target(subject.name))
        navigator().showIn(ViewId::Flags, subject);
    else
        navigator().open(subject);
}

QString FlagsView::currentCommand() const
{
    const FlagsRow *row = currentRow();
    return row ? compileCommand(*m_snapshot->build.flags, *row->shownGroup().group, row->shownUnit()) : QString();
}

} // namespace buildscope
