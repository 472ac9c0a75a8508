#include "ui/time/TimeView.h"

#include "core/analysis/time/FileLookup.h"
#include "ui/common/Controls.h"
#include "ui/common/DetailPane.h"
#include "ui/common/FilterField.h"
#include "ui/time/RunPane.h"
#include "ui/time/TimeDetails.h"
#include "ui/time/TimeTree.h"
#include "ui/time/Timeline.h"

#include <QBoxLayout>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QTabBar>

#include <algorithm>
#include <utility>

namespace buildscope {
namespace {

/// The steps that the timeline marks for a row.
QList<StepId> stepsOfRow(const TimeRow &row)
{
    if (const auto *const *group = std::get_if<const TimeGroup *>(&row))
        return (*group)->steps;
    const auto *const *file = std::get_if<const FileCost *>(&row);
    return file ? (*file)->rebuild.steps : QList<StepId>();
}

/// The slowest step that writes or compiles the file, or -1.
StepId timedStepOf(const TimeFacts &facts, PathId file)
{
    const auto step = std::ranges::find_if(facts.summary.steps, [&](StepId each) {
        return facts.time.steps.at(each).source == file || facts.impact.order().producer(file) == each;
    });
    return step == facts.summary.steps.end() ? -1 : *step;
}

} // namespace

TimeView::TimeView(const ViewContext &context)
    : View(context)
    , m_model(new TimeModel(this))
    , m_runPane(new RunPane)
    , m_tabs(new QTabBar)
    , m_filter(new FilterField(tr("Filter")))
    , m_tree(new TimeTree(m_model))
    , m_details(new DetailPane(tr("Details of the time")))
{
    setFocusProxy(m_tree);
    m_tabs->setAccessibleName(tr("Lists of times"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    // In the order of TimeList.
    for (const QString &title : {tr("Targets"), tr("Folders"), tr("Steps"), tr("Critical path"), tr("If you change"),
                                 tr("Configure"), tr("Compiler")})
        m_tabs->addTab(title);
    QHBoxLayout *controls = controlRow({m_tabs, m_filter});
    controls->setStretch(1, 1);
    QWidget *lists = panel(stacked({controls, split(Qt::Horizontal, {{m_tree, 3}, {m_details, 2}})}));
    m_splitter = split(Qt::Vertical, {{m_runPane, 1}, {lists, 1}});
    setLayout(stacked({m_splitter}));

    connect(m_splitter, &QSplitter::splitterMoved, this, [this] { m_isHeightChosen = true; });
    connect(m_tabs, &QTabBar::currentChanged, this, [this] { openList(currentList()); });
    connect(m_filter, &FilterField::filterChanged, this, &TimeView::refill);
    connect(m_filter, &FilterField::leftDownwards, m_tree, qOverload<>(&QWidget::setFocus));
    connect(m_tree, &ItemTree::currentRowChanged, this, &TimeView::showRow);
    connect(m_details, &DetailPane::subjectActivated, &navigator(), &Navigator::open);
    connect(m_details, &DetailPane::actionActivated, this,
            [this](const QString &action) { openList(TimeList::Changes, action.mid(changeAction.size())); });
    connect(&m_runPane->timeline(), &Timeline::stepChosen, this, [this](StepId step) {
        if (!m_facts)
            return;
        selectStep(step);
        navigator().select(step < 0 ? Subject() : subjectOfRow(*m_facts, TimeList::Steps, step));
    });
}

void TimeView::showBuild(const SnapshotPtr &snapshot)
{
    m_snapshot = snapshot;
    m_facts = nullptr;
    m_awaited = {};
    m_preparing.cancel();
    refill();
    if (whyEmpty().isEmpty()) {
        m_preparing.start(
            [snapshot](const Progress &progress) { return std::make_shared<TimeFacts>(snapshot, progress); },
            [this](const TimeFactsPtr &facts) { showFacts(facts); });
    }
}

void TimeView::select(const Subject &subject)
{
    if (!m_facts)
        m_awaited = subject;
    else if (subject.kind == Subject::Kind::Node)
        selectTarget(subject.name);
    else if (subject.kind == Subject::Kind::Step || subject.kind == Subject::Kind::CompiledFile)
        selectFile(subject.name);
}

Html TimeView::whyEmpty() const
{
    const BuildTime *time = m_snapshot->build.time.get();
    if (time && (!time->runs.isEmpty() || time->hasInputs || time->configure.origin.isValid()))
        return {};
    const TimeAdvice advice = howToGetTimes(m_snapshot->build);
    return Html::title(tr("No build times")) + Html::paragraph(advice.text)
           + (advice.command.isEmpty() ? Html() : Html::codeBlock(advice.command));
}

void TimeView::focusSearch()
{
    m_filter->takeFocus();
}

void TimeView::resizeEvent(QResizeEvent *event)
{
    View::resizeEvent(event);
    shareHeight();
}

TimeList TimeView::currentList() const
{
    return static_cast<TimeList>(m_tabs->currentIndex());
}

void TimeView::showFacts(const TimeFactsPtr &facts)
{
    const BuildTime &time = facts->time;
    const bool isTimed = !time.runs.isEmpty();
    const QList<bool> isOffered{isTimed,        isTimed, isTimed,       isTimed && time.hasInputs,
                                time.hasInputs, true,    time.hasInputs};
    const TimeList wanted = isOffered.at(m_tabs->currentIndex()) ? currentList() : TimeList(isOffered.indexOf(true));
    for (int tab = 0; tab < m_tabs->count(); ++tab)
        m_tabs->setTabVisible(tab, isOffered.at(tab));
    m_tabs->updateGeometry();
    m_facts = facts;
    m_runPane->showFacts(facts);
    shareHeight();
    openList(wanted, m_filter->text());
    select(std::exchange(m_awaited, {}));
}

/// The timeline gets the height that its lanes need, up to half, until the user has moved the divider.
void TimeView::shareHeight()
{
    if (m_isHeightChosen)
        return;
    m_runPane->layout()->activate();
    const int wanted = std::min(m_runPane->wantedHeight(width()), height() / 2);
    m_splitter->setSizes({wanted, height() - wanted - m_splitter->handleWidth()});
}

void TimeView::openList(TimeList list, const QString &filter)
{
    {
        const QSignalBlocker tabs(m_tabs);
        const QSignalBlocker field(m_filter);
        m_tabs->setCurrentIndex(static_cast<int>(list));
        m_filter->setFilter(filter);
    }
    refill();
}

void TimeView::refill()
{
    m_searching.cancel();
    const QString text = m_filter->text();
    if (!m_facts || currentList() != TimeList::Changes || text.isEmpty()) {
        fill(m_facts ? m_facts->costliestHeaders : QList<FileCost>());
        return;
    }
    m_searching.start(
        [facts = m_facts, text](const Progress &progress) {
            return facts->impact.costliestFiles(mostCostlyFiles, text, progress);
        },
        [this, text](const QList<FileCost> &files) {
            fill(files);
            makeCurrent(m_model->findRow([&](const TimeRow &row) {
                return files.size() == 1 || m_facts->time.shortPath(std::get<const FileCost *>(row)->file) == text;
            }));
        });
}

void TimeView::fill(const QList<FileCost> &files)
{
    const TimeList list = currentList();
    m_model->showList(m_facts, list, m_filter->text(), files);
    m_tree->setRootIsDecorated(m_model->hasChildren(m_model->index(0, 0)));
    if (!m_facts)
        m_tree->setEmptyText({});
    else if (m_filter->text().isEmpty())
        m_tree->setEmptyText(tr("The build has no record of this."));
    else
        m_tree->setEmptyText(list == TimeList::Changes ? tr("The build knows no such file.")
                                                       : tr("Nothing matches the filter."));
    // Opening any but a profile's last list would push the others out of sight.
    if (list >= TimeList::Configure && m_model->rowCount() > 0)
        m_tree->expand(m_model->index(m_model->rowCount() - 1, 0));
    makeCurrent({});
}

void TimeView::selectTarget(const QString &name)
{
    const QList<TimeGroup> &targets = m_facts->summary.targets;
    const auto target = std::ranges::find(targets, name, &TimeGroup::name);
    if (target == targets.end())
        return;
    openList(TimeList::Targets);
    makeCurrent(m_model->index(static_cast<int>(target - targets.begin()), 0));
}

void TimeView::selectFile(const QString &name)
{
    const QList<PathId> files = findBuildFiles(m_facts->impact, name);
    if (files.isEmpty())
        return;
    const StepId producer = m_facts->impact.order().producer(files.first());
    if (const StepId step = timedStepOf(*m_facts, files.first()); step >= 0)
        selectStep(step);
    else if (producer >= 0 && m_facts->time.steps.at(producer).kind == StepKind::Phony)
        selectTarget(name);
    else if (m_facts->time.hasInputs)
        openList(TimeList::Changes, m_facts->time.shortPath(files.first()));
}

void TimeView::selectStep(StepId step)
{
    const auto isWanted = [step](const TimeRow &row) { return row == TimeRow(step); };
    if (step >= 0 && !m_model->findRow(isWanted).isValid())
        openList(TimeList::Steps);
    makeCurrent(m_model->findRow(isWanted));
}

void TimeView::makeCurrent(const QModelIndex &index)
{
    const QScopedValueRollback quiet(m_isUserChoosing, false);
    m_tree->setCurrentIndex(index);
    if (index.isValid())
        m_tree->scrollTo(index);
    else
        showRow(index);
}

void TimeView::showRow(const QModelIndex &index)
{
    if (!m_facts) {
        m_details->setContent({});
        return;
    }
    const TimeList list = m_model->list();
    const TimeRow *row = m_model->itemAt(index);
    const StepId *step = row ? std::get_if<StepId>(row) : nullptr;
    m_details->setContent(row ? rowDetails(*m_facts, list, *row) : listDetails(*m_facts, list));
    m_runPane->showStep(step ? *step : -1);
    if (list == TimeList::CriticalPath)
        m_runPane->timeline().markSteps(m_facts->summary.criticalPath.steps);
    else
        m_runPane->timeline().markSteps(row ? stepsOfRow(*row) : QList<StepId>());
    if (row && m_isUserChoosing)
        navigator().select(subjectOfRow(*m_facts, list, *row));
}

} // namespace buildscope
