#include "ui/shell/LiveReload.h"

#include "core/input/FolderFiles.h"
#include "ui/compare/CompareView.h"
#include "ui/shell/NoticeBar.h"
#include "ui/shell/ViewStack.h"

namespace buildscope {
namespace {

constexpr int pollInterval = 400;
constexpr int pollsAfterGenerating = 2;
/// A new cache without new build files is a failed configure, or one that is still working out what to generate.
constexpr int pollsAfterConfiguring = 8;

QString topicOf(BuildId id)
{
    return u"reload %1"_s.arg(id);
}

} // namespace

LiveReload::LiveReload(const ViewContext &context, NoticeBar &notices, ViewStack &views, QObject *parent)
    : QObject(parent)
    , m_context(context)
    , m_notices(notices)
    , m_views(views)
{
    connect(&context.workspace, &Workspace::opened, this, &LiveReload::watch);
    connect(&context.workspace, &Workspace::reloaded, this, &LiveReload::offerChanges);
    connect(&context.workspace, &Workspace::closed, this, [this](BuildId id) {
        m_watches.remove(id);
        m_notices.withdraw(topicOf(id));
    });
    connect(&m_timer, &QTimer::timeout, this, &LiveReload::poll);
}

void LiveReload::watch(BuildId id)
{
    const OpenBuild &build = *m_context.workspace.find(id);
    const QString &folder = build.snapshot->localFolder;
    if (folder.isEmpty() || !build.canReload())
        return;
    const ConfigureStamp stamp = ConfigureStamp::of(FolderFiles(folder));
    m_watches.insert(id, {folder, stamp, stamp});
    m_timer.start(pollInterval);
}

void LiveReload::poll()
{
    for (auto watch = m_watches.begin(); watch != m_watches.end(); ++watch) {
        const ConfigureStamp now = ConfigureStamp::of(FolderFiles(watch->folder));
        if (now.isInProgress && !watch->seen.isInProgress) {
            m_notices.post(topicOf(watch.key()), Severity::Note,
                           tr("%1 is being configured. It will reload when CMake has finished.")
                               .arg(m_context.workspace.find(watch.key())->label));
        }
        watch->quietPolls = now == watch->seen ? watch->quietPolls + 1 : 0;
        watch->seen = now;
        const int wanted = now.generated == watch->loaded.generated ? pollsAfterConfiguring : pollsAfterGenerating;
        if (now != watch->loaded && !now.isInProgress && watch->quietPolls >= wanted) {
            watch->loaded = now;
            watch->awaitsReload = true;
            m_context.workspace.reload(watch.key());
        }
    }
}

void LiveReload::offerChanges(BuildId id)
{
    if (!m_watches.contains(id) || !std::exchange(m_watches[id].awaitsReload, false))
        return;
    m_notices.post(topicOf(id), Severity::Note,
                   tr("CMake ran again, and %1 was reloaded. ").arg(m_context.workspace.find(id)->label)
                       + Html::action(tr("What changed?"), u"compare"_s),
                   [this, id](const QString &) { showChanges(id); });
}

void LiveReload::showChanges(BuildId id)
{
    const OpenBuild build = *m_context.workspace.find(id);
    const BuildId before = m_context.workspace.adopt(build.previous, tr("%1 (before)").arg(build.label));
    m_context.navigator.showBuild(id);
    m_context.navigator.showView(ViewId::Compare);
    static_cast<CompareView *>(m_views.view(ViewId::Compare))->compareOnly({before, id});
}

} // namespace buildscope
