#include "ui/files/FilesView.h"

#include "core/analysis/Counterparts.h"
#include "core/analysis/SubjectLookup.h"
#include "core/model/ForeignPath.h"
#include "ui/common/Controls.h"
#include "ui/common/FilterField.h"
#include "ui/common/ItemTree.h"
#include "ui/common/RichText.h"
#include "ui/common/SourceViewer.h"
#include "ui/files/FileHeading.h"
#include "ui/files/FileOutlineModel.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QSplitter>

#include <utility>

namespace buildscope {
namespace {

constexpr int narrowestTree = 54; ///< In characters: the longest heading fits.

} // namespace

FilesView::FilesView(const ViewContext &context)
    : View(context)
    , m_model(new FileOutlineModel(this))
    , m_filter(new FilterField(tr("Filter files")))
    , m_tree(new ItemTree(tr("Files")))
    , m_heading(new RichText)
    , m_viewer(new SourceViewer)
{
    setFocusProxy(m_viewer);
    m_tree->setModel(m_model);
    m_tree->setHeaderHidden(true);
    m_tree->setEmptyText(tr("No file matches. Clear the filter to see them all."));
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(FileOutlineModel::NameColumn, QHeaderView::Stretch);
    m_tree->setColumnWidth(FileOutlineModel::RemarkColumn, fontMetrics().horizontalAdvance(tr("Out of date")) + 12);
    m_heading->setAccessibleName(tr("The file that is shown"));

    m_tree->setMinimumWidth(fontMetrics().averageCharWidth() * narrowestTree);
    QWidget *list = panel(stacked({controlRow({m_filter}), m_tree}));
    QWidget *text = panel(stacked({controlRow({m_heading}), m_viewer}));
    setLayout(stacked({split(Qt::Horizontal, {{list, 1}, {text, 3}})}));

    connect(m_filter, &FilterField::filterChanged, this, &FilesView::refill);
    connect(m_filter, &FilterField::leftDownwards, m_tree, qOverload<>(&QWidget::setFocus));
    connect(m_tree, &ItemTree::currentRowChanged, this, [this](const QModelIndex &index) {
        if (!m_isFollowing)
            showRow(m_model->rowAt(index));
    });
    connect(m_viewer, &SourceViewer::currentLineChanged, this, [this](int line) {
        if (m_shownFile >= 0)
            navigator().select(Subject::at({m_shownFile, line}));
    });
    connect(m_heading, &RichText::subjectActivated, &navigator(), &Navigator::open);
    connect(m_heading, &RichText::actionActivated, this, [this] { readInput(); });
}

void FilesView::showBuild(const SnapshotPtr &snapshot)
{
    m_snapshot = snapshot;
    m_shownFile = -1;
    showOrigin({0, 0});
    refill();
}

void FilesView::select(const Subject &subject)
{
    if (subject.kind == Subject::Kind::Source && isLocalPath(*m_snapshot, subject.name)) {
        m_input = {.path = subject.name};
        readInput(subject.origin.line);
        return;
    }
    const Origin origin = evidenceOf(*m_snapshot, subject).value(0);
    if (!origin.isValid())
        return;
    showOrigin(origin);
    if (!m_model->indexOfSource(origin.file).isValid())
        m_filter->setFilter({});
    markShownSource();
}

void FilesView::focusSearch()
{
    m_viewer->focusFind();
}

void FilesView::refill()
{
    constexpr qsizetype mostUnfolded = 300;
    const QString filter = m_filter->text().trimmed();
    const QScopedValueRollback following(m_isFollowing, true);
    m_model->setRows(fileOutline(*m_snapshot, filter));
    const QList<FileRow> &rows = m_model->rows();
    const bool unfoldsAll = !filter.isEmpty() && rows.size() <= mostUnfolded;
    for (int id = 1; id < rows.size(); ++id) {
        const FileRow &row = rows.at(id);
        if (row.startsOpen || unfoldsAll)
            m_tree->expand(m_model->indexOfRow(id));
        if (row.remark.isEmpty())
            m_tree->setFirstColumnSpanned(row.position, m_model->indexOfRow(row.parent), true);
    }
    markShownSource();
}

void FilesView::markShownSource()
{
    const QScopedValueRollback following(m_isFollowing, true);
    m_tree->setCurrentIndex(m_model->indexOfSource(m_shownFile));
    m_tree->scrollTo(m_tree->currentIndex());
}

void FilesView::showRow(const FileRow &row)
{
    if (!row.origin.isValid())
        return;
    showOrigin(row.origin);
    navigator().select(Subject::at(row.origin));
    if (row.kind == FileRow::Kind::Input)
        showInput(row);
}

void FilesView::showOrigin(Origin origin)
{
    m_reading.cancel();
    if (origin.file != m_shownFile)
        m_viewer->setSource(m_snapshot->sources.at(origin.file));
    m_shownFile = origin.file;
    if (origin.line > 0)
        m_viewer->showLine(origin.line);
    m_heading->setHtml(sourceHeading(*m_snapshot, origin));
}

void FilesView::showInput(const FileRow &row)
{
    m_input = row;
    // A file of the same name on another machine may be another file, so it is opened only on request.
    if (isLocalPath(*m_snapshot, row.path)) {
        readInput();
        return;
    }
    Html remark = Html::muted(tr("The build keeps only its name. "));
    if (isAbsolutePath(row.path))
        remark += Html::action(tr("Open the file of this name on this machine"), u"open"_s);
    m_heading->setHtml(inputHeading(*m_snapshot, row.path, row.origin, remark));
}

void FilesView::readInput(int line)
{
    m_reading.start([path = m_input.path](const Progress &) { return readLocalSource(path); },
                    [this, line](const LocalSource &local) { showInputText(local, line); });
}

void FilesView::showInputText(const LocalSource &local, int line)
{
    if (local.error.isEmpty()) {
        m_shownFile = -1;
        m_viewer->setSource(local.source);
        if (line > 0) {
            m_viewer->showLine(line);
            markShownSource();
        }
    }
    const Html remark = local.error.isEmpty() ? Html::muted(tr("As it is on this machine now."))
                                              : Html::toned(local.error, Tone::Warning);
    m_heading->setHtml(inputHeading(*m_snapshot, m_input.path, m_input.origin, remark));
}

} // namespace buildscope
