#include "ui/shell/StatusLine.h"

#include "core/model/Wording.h"
#include "core/model/binaries/BuildBinaries.h"
#include "ui/common/Controls.h"
#include "ui/common/RichText.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace buildscope {
namespace {

QString filesRead(const Snapshot &snapshot)
{
    const qsizetype files = snapshot.sources.size();
    return tr("Read %1").arg(files == 1 ? snapshot.sources.first().text.name()
                                        : counted(files, tr("%1 file"), tr("%1 files")));
}

} // namespace

StatusLine::StatusLine(const ViewContext &context, QWidget *parent)
    : QStatusBar(parent)
    , m_context(context)
    , m_text(new RichText)
    , m_progress(new QWidget)
{
    setSizeGripEnabled(false);
    m_text->setWordWrap(false);
    m_text->setContentsMargins(8, 2, 8, 2);
    addWidget(m_text, 1);

    auto *bar = new QProgressBar;
    bar->setAccessibleName(tr("Loading"));
    bar->setRange(0, 0);
    bar->setFixedSize(140, 10);
    QToolButton *cancel = controlButton(tr("Cancel"), tr("Stop loading"));
    cancel->setAutoRaise(true);
    m_progress->setLayout(controlRow({bar, cancel}));
    m_progress->layout()->setContentsMargins({});
    addPermanentWidget(m_progress);
    m_progress->hide();

    connect(cancel, &QToolButton::clicked, &context.workspace, &Workspace::cancelLoading);
    connect(m_text, &RichText::actionActivated, this, [this] { m_context.navigator.showView(ViewId::Files); });
    connect(&context.workspace, &Workspace::progressed, this, &StatusLine::showProgress);
    connect(&context.workspace, &Workspace::loadsChanged, this, &StatusLine::describeBuild);
    connect(&context.navigator, &Navigator::moved, this, &StatusLine::describeBuild);
}

void StatusLine::describeBuild()
{
    m_progress->setVisible(m_context.workspace.isLoading());
    if (m_context.workspace.isLoading())
        return;
    const OpenBuild *build = m_context.workspace.find(m_context.navigator.place().build);
    QList<Html> parts;
    if (build) {
        const Snapshot &snapshot = *build->snapshot;
        const BuildBinaries *binaries = snapshot.build.binaries.get();
        const bool isLoneBinaries = binaries && binaries->input > BuildBinaries::Input::Build;
        parts.append(isLoneBinaries
                         ? counted(binaries->artifacts.size(), tr("Looked at %1 binary"), tr("Looked at %1 binaries"))
                         : filesRead(snapshot));
        if (const qsizetype issues = snapshot.readIssues.size(); issues > 0)
            parts.append(Html::action(counted(issues, tr("%1 read issue"), tr("%1 read issues")), u"issues"_s));
        if (!isLoneBinaries) {
            parts.append(snapshot.build.disk.checked ? tr("paths were checked on the disk")
                                                     : tr("not opened where it was made, so paths are not checked"));
        }
    }
    m_text->setHtml(Html::muted(Html::join(parts, u" · "_s)));
}

void StatusLine::showProgress(const QString &step)
{
    m_text->setHtml(tr("%1…").arg(step));
}

} // namespace buildscope
