#include "ui/shell/Workspace.h"

#include "core/analysis/BuildLabels.h"
#include "core/export/Terminal.h"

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

QList<LoadRequest> requestsFor(const QStringList &paths, const LoadRequest &like)
{
    QList<LoadRequest> requests(paths.size(), like);
    for (qsizetype i = 0; i < paths.size(); ++i)
        requests[i].path = paths[i];
    return requests;
}

Workspace::~Workspace()
{
    for (const Load &load : std::as_const(m_loads))
        load.watcher->cancel();
}

const OpenBuild *Workspace::find(BuildId id) const
{
    const auto found = std::ranges::find(m_builds, id, &OpenBuild::id);
    return found == m_builds.end() ? nullptr : &*found;
}

BuildId Workspace::open(const LoadRequest &request)
{
    start(m_nextId, {request});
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

void Workspace::reload(BuildId id, const std::function<void(LoadRequest &)> &change)
{
    const OpenBuild *build = find(id);
    if (!build || !build->canReload())
        return;
    LoadRequest request = latestRequest(*build);
    if (change)
        change(request);
    start(id, {request});
}

void Workspace::loadParts(BuildId id, LoadParts parts)
{
    const OpenBuild *build = find(id);
    if (!build || !build->lacks(parts))
        return;
    Load load = m_loads.value(id, {.request = build->request, .onlyAddsParts = true});
    if (isLoading(id) && (load.request.parts & parts) == parts)
        return;
    load.request.parts |= parts;
    start(id, load);
}

void Workspace::setRuleFiles(const QStringList &files)
{
    m_ruleFiles = files;
    for (const OpenBuild &build : std::as_const(m_builds))
        reload(build.id);
}

LoadRequest Workspace::latestRequest(const OpenBuild &build) const
{
    return m_loads.value(build.id, {build.request}).request;
}

void Workspace::close(BuildId id)
{
    cancel(id);
    Q_EMIT loadsChanged();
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
    Q_EMIT loadsChanged();
}

void Workspace::start(BuildId id, Load load)
{
    cancel(id);
    load.request.parts |= m_shownParts;
    load.request.ruleFiles = m_ruleFiles;
    load.watcher = new QFutureWatcher<LoadResult>(this);
    m_loads.insert(id, load);
    connect(load.watcher, &QFutureWatcherBase::progressTextChanged, this, &Workspace::progressed);
    connect(load.watcher, &QFutureWatcherBase::finished, this, [this, id] {
        const Load ended = m_loads.take(id);
        ended.watcher->deleteLater();
        finish(id, ended, ended.watcher->result());
        Q_EMIT loadsChanged();
    });
    load.watcher->setFuture(QtConcurrent::run(loadInBackground, load.request));
    Q_EMIT loadsChanged();
    Q_EMIT progressed(tr("Opening %1").arg(load.request.path));
}

void Workspace::finish(BuildId id, const Load &load, const LoadResult &result)
{
    const LoadRequest &request = load.request;
    if (!result.packedBuilds.isEmpty()) {
        Q_EMIT foundSeveral(requestsFor(result.packedBuilds, request));
        return;
    }
    if (!result.snapshot) {
        Q_EMIT failed(request, result);
        return;
    }
    const auto place = std::ranges::lower_bound(m_builds, id, {}, &OpenBuild::id);
    const bool isNew = place == m_builds.end() || place->id != id;
    if (isNew)
        m_builds.insert(place, {id, request, {}, result.snapshot, nullptr});
    else
        *place = {id, request, {}, result.snapshot, load.onlyAddsParts ? place->previous : place->snapshot};
    relabel();
    Q_EMIT buildsChanged();
    if (isNew)
        Q_EMIT opened(id);
    else
        Q_EMIT reloaded(id);
}

void Workspace::cancel(BuildId id)
{
    QFutureWatcher<LoadResult> *watcher = m_loads.take(id).watcher;
    if (!watcher)
        return;
    watcher->disconnect(this);
    watcher->cancel();
    watcher->deleteLater();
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
        build.label =
            m_givenLabels.contains(build.id) ? m_givenLabels.value(build.id) : withVisibleControls(labels.takeFirst());
}

} // namespace buildscope
