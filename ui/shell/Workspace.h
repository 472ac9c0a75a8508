#pragma once

#include "core/load/LoadSnapshot.h"
#include "ui/shell/Navigator.h"

#include <QFutureWatcher>

namespace buildscope {

struct OpenBuild {
    BuildId id = -1;
    LoadRequest request;
    QString label; ///< Tells it from the other open builds.
    SnapshotPtr snapshot;
    SnapshotPtr previous; ///< The state before the last reload.
};

/// The open builds, and their loading off the UI thread.
class Workspace : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;
    ~Workspace() override;

    /// Those that have loaded, in the order in which they were asked for.
    const QList<OpenBuild> &builds() const { return m_builds; }
    const OpenBuild *find(BuildId id) const;
    bool isLoading() const { return !m_loads.isEmpty(); }
    bool isLoading(BuildId id) const { return m_loads.contains(id); }

    BuildId open(const LoadRequest &request);
    /// Opens a snapshot that is already at hand, under a label of the caller's if one is given.
    BuildId adopt(const SnapshotPtr &snapshot, const QString &label = {});
    /// Loads an open build again with another request: a further log, another configuration.
    void reopen(BuildId id, const LoadRequest &request);
    void reload(BuildId id);
    void close(BuildId id);
    void cancelLoading();

Q_SIGNALS:
    /// A build was opened, reloaded or closed. Comes before the signal that says which.
    void buildsChanged();
    void opened(BuildId id);
    void reloaded(BuildId id);
    void closed(BuildId id);
    void failed(const LoadRequest &request, const LoadResult &result);
    /// What is being done, or an empty text once nothing is loading.
    void progressed(const QString &step);

private:
    void load(BuildId id, const LoadRequest &request);
    void finish(BuildId id, const LoadRequest &request, const LoadResult &result);
    void cancel(BuildId id);
    void reportIfIdle();
    void relabel();

    QList<OpenBuild> m_builds;
    QHash<BuildId, QFutureWatcher<LoadResult> *> m_loads;
    QHash<BuildId, QString> m_givenLabels;
    BuildId m_nextId = 0;
};

} // namespace buildscope
