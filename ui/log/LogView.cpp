#include "ui/log/LogView.h"

#include "core/analysis/Counterparts.h"
#include "core/model/Wording.h"
#include "ui/common/Controls.h"
#include "ui/common/DetailPane.h"
#include "ui/common/ItemTree.h"
#include "ui/common/SourceViewer.h"
#include "ui/log/EntryDetails.h"
#include "ui/log/OutlineModel.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QToolButton>

#include <algorithm>

namespace buildscope {
namespace {

/// A section with more entries than this starts closed, so that the others stay in sight.
constexpr int mostEntriesOpen = 12;
/// A row without a note takes both columns, but the tree pays for each such row in every layout.
constexpr int mostRowsWidened = 100;

QModelIndex runOf(QModelIndex index)
{
    while (index.parent().isValid())
        index = index.parent();
    return index.siblingAtColumn(0);
}

} // namespace

LogView::LogView(const ViewContext &context)
    : View(context)
    , m_model(new OutlineModel(this))
    , m_outline(new ItemTree(tr("Outline of the log")))
    , m_details(new DetailPane(tr("Details of the entry")))
    , m_previous(iconButton(u"chevron-up"_s, tr("Previous problem (Shift+F8)")))
    , m_next(iconButton(u"chevron-down"_s, tr("Next problem (F8)")))
    , m_problemCount(new QLabel)
    , m_files(new QComboBox)
    , m_fileRow(new QWidget)
    , m_viewer(new SourceViewer)
{
    m_files->setAccessibleName(tr("Log file"));
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_fileRow->setLayout(controlRow({m_files}));
    m_fileRow->layout()->setContentsMargins(m_fileRow->layout()->contentsMargins() - QMargins(0, 0, 0, 8));

    setLayout(stacked({split(Qt::Horizontal, {{makeOutlinePane(), 2}, {panel(stacked({m_fileRow, m_viewer})), 3}})}));
    setFocusProxy(m_outline);

    connect(m_files, &QComboBox::activated, this, [this] { showFile(m_files->currentData().toInt()); });
    connect(m_viewer, &SourceViewer::currentLineChanged, this, [this] {
        revealEntry(m_model->indexAt(position()));
        updateProblemCount();
    });
    connect(m_details, &DetailPane::subjectActivated, &navigator(), &Navigator::open);
    connect(m_details, &DetailPane::actionActivated, this, &LogView::openRunAlone);
    connect(&workspace(), &Workspace::opened, this, [this](BuildId id) {
        if (id == m_awaited)
            navigator().showBuild(id);
    });
}

QWidget *LogView::makeOutlinePane()
{
    m_outline->setModel(m_model);
    m_outline->setHeaderHidden(true);
    m_outline->header()->setStretchLastSection(false);
    m_outline->header()->setSectionResizeMode(OutlineModel::TitleColumn, QHeaderView::Stretch);
    m_outline->setColumnWidth(OutlineModel::NoteColumn, fontMetrics().horizontalAdvance(u"NOTFOUND"_s) + 20);
    connect(m_outline, &ItemTree::currentRowChanged, this, &LogView::showEntry);
    connect(m_outline, &ItemTree::expanded, this, &LogView::arrangeChildren);

    m_problemCount->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_previous->setShortcut(Qt::SHIFT | Qt::Key_F8);
    m_next->setShortcut(Qt::Key_F8);
    connect(m_previous, &QToolButton::clicked, this, [this] { goToProblem(false); });
    connect(m_next, &QToolButton::clicked, this, [this] { goToProblem(true); });

    return panel(stacked(
        {controlRow({m_problemCount, m_previous, m_next}), split(Qt::Vertical, {{m_outline, 2}, {m_details, 1}})}));
}

void LogView::arrangeChildren(const QModelIndex &parent)
{
    for (int row = 0; row < std::min(m_model->rowCount(parent), mostRowsWidened); ++row) {
        const QModelIndex child = m_model->index(row, 0, parent);
        const OutlineEntry &entry = m_model->entry(child);
        if (entry.note.isEmpty())
            m_outline->setFirstColumnSpanned(row, parent, true);
        if (!parent.parent().isValid() && entry.children.size() <= mostEntriesOpen)
            m_outline->expand(child);
    }
}

void LogView::showBuild(const SnapshotPtr &snapshot)
{
    const QList<Run> &runs = snapshot->build.runs;
    m_snapshot = snapshot;
    m_problems = problemsOf(runs);
    m_previous->setEnabled(!m_problems.places.isEmpty());
    m_next->setEnabled(!m_problems.places.isEmpty());
    m_model->setSnapshot(snapshot);
    m_file = -1;
    m_files->clear();
    for (const Source &source : snapshot->sources) {
        if (source.kind == SourceKind::Log)
            m_files->addItem(source.text.name(), source.text.id());
    }
    m_fileRow->setVisible(m_files->count() > 1);
    if (runs.isEmpty())
        return;

    const QModelIndex lastRun = m_model->index(m_model->rowCount() - 1, 0);
    m_outline->expand(lastRun);
    const QModelIndex firstEntry = m_model->index(0, 0, m_model->index(0, 0, lastRun));
    const bool startsWithError = firstEntry.isValid() && m_model->entry(firstEntry).mark == OutlineEntry::Mark::Error;
    goTo(startsWithError ? m_model->entry(firstEntry).origin : runs.last().origin);
    if (!startsWithError)
        revealEntry(lastRun);
}

void LogView::select(const Subject &subject)
{
    if (m_snapshot->build.runs.isEmpty())
        return;
    const Evidence evidence = evidenceOf(*m_snapshot, subject);
    const auto inLog =
        std::ranges::find_if(evidence, [this](Origin origin) { return m_files->findData(origin.file) >= 0; });
    if (inLog != evidence.end())
        goTo(*inLog);
}

Html LogView::whyEmpty() const
{
    if (!m_snapshot->build.runs.isEmpty())
        return {};
    return Html::title(tr("No configure log"))
           + Html::paragraph(tr("CMake does not keep what it prints, and none of the files that were opened holds its "
                                "output. To save it, configure like this:"))
           + Html::codeBlock(u"cmake -S . -B build 2>&1 | tee configure.log"_s)
           + Html::paragraph(tr("Then add the file to this build, or put it in the build folder and reload."));
}

void LogView::focusSearch()
{
    m_viewer->focusFind();
}

void LogView::showFile(FileId file)
{
    if (file == m_file)
        return;
    m_file = file;
    m_files->setCurrentIndex(m_files->findData(file));
    m_viewer->setSource(m_snapshot->sources.at(file));
    updateProblemCount();
}

void LogView::showEntry(const QModelIndex &index)
{
    if (!index.isValid())
        return;
    const OutlineEntry &entry = m_model->entry(index);
    const bool isRunOrSection = !index.parent().parent().isValid();
    m_details->setContent(isRunOrSection ? runDetails(*m_snapshot, runOf(index).row())
                                         : entryDetails(*m_snapshot, entry));
    if (m_isFollowing || !entry.origin.isValid())
        return;
    showFile(entry.origin.file);
    m_viewer->showLine(entry.origin.line, entry.lastLine);
    updateProblemCount();
    navigator().select(Subject::at(entry.origin));
}

void LogView::revealEntry(const QModelIndex &index)
{
    if (!index.isValid())
        return;
    const QScopedValueRollback following(m_isFollowing, true);
    m_outline->setCurrentIndex(index);
    m_outline->scrollTo(index);
}

void LogView::goTo(Origin origin)
{
    const QModelIndex index = m_model->indexAt(origin);
    const bool isStart = index.isValid() && m_model->entry(index).origin == origin;
    revealEntry(index);
    showFile(origin.file);
    m_viewer->showLine(origin.line, isStart ? m_model->entry(index).lastLine : 0);
    updateProblemCount();
}

void LogView::goToProblem(bool forwards)
{
    const QList<Origin> &places = m_problems.places;
    const qsizetype after = std::ranges::upper_bound(places, position()) - places.begin();
    const qsizetype before = std::ranges::lower_bound(places, position()) - places.begin() - 1;
    const Origin problem = places.at(((forwards ? after : before) + places.size()) % places.size());
    goTo(problem);
    navigator().select(Subject::at(problem));
}

void LogView::openRunAlone()
{
    if (const OpenBuild *build = workspace().find(navigator().place().build)) {
        LoadRequest request = build->request;
        request.path += u'#' + QString::number(runOf(m_outline->currentIndex()).row() + 1);
        m_awaited = workspace().open(request);
    }
}

void LogView::updateProblemCount()
{
    const qsizetype total = m_problems.places.size();
    QStringList counts;
    if (m_problems.errors > 0)
        counts.append(counted(m_problems.errors, tr("%1 error"), tr("%1 errors")));
    if (total > m_problems.errors)
        counts.append(counted(total - m_problems.errors, tr("%1 warning"), tr("%1 warnings")));
    QString text = total == 0 ? tr("No errors or warnings") : counts.join(tr(", "));
    if (const qsizetype current = m_problems.places.indexOf(position()); current >= 0 && total > 1)
        text = tr("%1 · %2 of %3").arg(text, QString::number(current + 1), QString::number(total));
    m_problemCount->setText(text);
}

Origin LogView::position() const
{
    return {m_file, m_viewer->currentLine()};
}

} // namespace buildscope
