#include "ui/shell/Workspace.h"

#include "core/analysis/BuildLabels.h"

#include <QThreadPool>
#include <QtConcurrentRun>

#include <algorithm>

namespace buildscope {
namespace {

/// Freeing a large build takes a tenth of a second, and any view may be the last to let go of it.
SnapshotPtr freedInBackground(SnapshotPtr snapshot)
{
    const Snapshot *contents = snapshot.get();
    return {contents, [owner = std::move(snapshot)](const Snapshot *) mutable {
                QThreadPool::globalInstance()->start([last = std::move(owner)] { });
            }};
}

void loadInBackground(QPromise<LoadResult> &promise, const LoadRequest &request)
{
    int step = 0;
    const Progress progress{[&] { return promise.isCanceled(); },
                            [&](const QString &text) { promise.setProgressValueAndText(++step, text); }};
    LoadResult result = loadSnapshot(request, progress);
    result.snapshot = freedInBackground(std::move(result.snapshot));
    promise.addResult(result);
}

} // namespace

Workspace::~Workspace()
{
    for (QFutureWatcher<LoadResult> *load : std::as_const(m_loads))
        load->cancel();
}

const OpenBuild *Workspace::find(BuildId id) const
{
    const auto found = std::ranges::find(m_builds, id, &OpenBuild::id);
    return found == m_builds.end() ? nullptr : &*found;
}

BuildId Workspace::open(const LoadRequest &request)
{
    load(m_nextId, request);
    return m_nextId++;
}

BuildId Workspace::adopt(const SnapshotPtr &snapshot, const QString &label)
{
    const BuildId id = m_nextId++;
    if (!label.isEmpty())
        m_givenLabels.insert(id, label);
    finish(id, {}, {snapshot});
    return id;
}

void Workspace::reopen(BuildId id, const LoadRequest &request)
{
    if (find(id))
        load(id, request);
}

void Workspace::reload(BuildId id)
{
    if (const OpenBuild *build = find(id); build && !build->request.path.isEmpty())
        load(id, build->request);
}

void Workspace::close(BuildId id)
{
    cancel(id);
    if (m_builds.removeIf([id](const OpenBuild &build) { return build.id == id; }) == 0)
        return;
    relabel();
    Q_EMIT buildsChanged();
    Q_EMIT closed(id);
}

void Workspace::cancelLoading()
{
    for (const BuildId id : m_loads.keys())
        cancel(id);
}

void Workspace::load(BuildId id, const LoadRequest &request)
{
    cancel(id);
    auto *watcher = new QFutureWatcher<LoadResult>(this);
    m_loads.insert(id, watcher);
    connect(watcher, &QFutureWatcherBase::progressTextChanged, this, &Workspace::progressed);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, id, request, watcher] {
        m_loads.take(id)->deleteLater();
        finish(id, request, watcher->result());
        reportIfIdle();
    });
    watcher->setFuture(QtConcurrent::run(loadInBackground, request));
    Q_EMIT progressed(tr("Opening %1").arg(request.path));
}

void Workspace::finish(BuildId id, const LoadRequest &request, const LoadResult &result)
{
    if (!result.snapshot) {
        Q_EMIT failed(request, result);
        return;
    }
    const auto place = std::ranges::lower_bound(m_builds, id, {}, &OpenBuild::id);
    const bool isNew = place == m_builds.end() || place->id != id;
    if (isNew)
        m_builds.insert(place, {id, request, {}, result.snapshot, nullptr});
    else
        *place = {id, request, {}, result.snapshot, place->snapshot};
    relabel();
    Q_EMIT buildsChanged();
    if (isNew)
        Q_EMIT opened(id);
    else
        Q_EMIT reloaded(id);
}

void Workspace::cancel(BuildId id)
{
    QFutureWatcher<LoadResult> *watcher = m_loads.take(id);
    if (!watcher)
        return;
    watcher->disconnect(this);
    watcher->cancel();
    watcher->deleteLater();
    reportIfIdle();
}

void Workspace::reportIfIdle()
{
    if (!isLoading())
        Q_EMIT progressed({});
}

void Workspace::relabel()
{
    QList<SnapshotPtr> snapshots;
    for (const OpenBuild &build : std::as_const(m_builds)) {
        if (!m_givenLabels.contains(build.id))
            snapshots.append(build.snapshot);
    }
    QStringList labels = distinctLabels(snapshots);
    for (OpenBuild &build : m_builds)
        build.label = m_givenLabels.contains(build.id) ? m_givenLabels.value(build.id) : labels.takeFirst();
}

} // namespace buildscope
