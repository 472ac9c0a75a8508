#pragma once

#include "core/load/LoadSnapshot.h"
#include "ui/shell/Navigator.h"

#include <QFutureWatcher>

#include <functional>

namespace buildscope {

struct OpenBuild {
    BuildId id = -1;
    LoadRequest request;
    QString label; ///< Tells it from the other open builds.
    SnapshotPtr snapshot;
    SnapshotPtr previous; ///< The state before the last reload that did more than add parts.

    /// False for a snapshot that was adopted.
    bool canReload() const { return !request.path.isEmpty(); }
    /// Whether a load with these parts would tell more.
    bool lacks(LoadParts parts) const { return canReload() && (snapshot->parts & parts) != parts; }
};

/// A copy of `like` for each path.
QList<LoadRequest> requestsFor(const QStringList &paths, const LoadRequest &like);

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
    /// Loads an open build again, with a change to its request: a further log, another configuration or library path.
    /// The change holds for later reloads.
    void reload(BuildId id, const std::function<void(LoadRequest &)> &change = {});
    /// Loads the build again with these parts, unless it has them or is about to.
    void loadParts(BuildId id, LoadParts parts);
    /// Every load from now on reads these parts too, which saves a second load for the view that is shown.
    void setShownParts(LoadParts parts) { m_shownParts = parts; }
    /// The signature files for every load. Reloads the open builds.
    void setRuleFiles(const QStringList &files);
    const QStringList &ruleFiles() const { return m_ruleFiles; }
    void close(BuildId id);
    void cancelLoading();

Q_SIGNALS:
    /// A build was opened, reloaded or closed. Comes before the signal that says which.
    void buildsChanged();
    void opened(BuildId id);
    void reloaded(BuildId id);
    void closed(BuildId id);
    void failed(const LoadRequest &request, const LoadResult &result);
    /// In place of failed(), for a pack or an archive of several builds: a request for each.
    void foundSeveral(const QList<LoadRequest> &requests);
    /// A load has started, ended or been cancelled.
    void loadsChanged();
    /// What a load is doing.
    void progressed(const QString &step);

private:
    struct Load {
        LoadRequest request;
        bool onlyAddsParts = false;
        QFutureWatcher<LoadResult> *watcher = nullptr;
    };

    /// That of the running load, or else that of the open build.
    LoadRequest latestRequest(const OpenBuild &build) const;
    void start(BuildId id, Load load);
    void finish(BuildId id, const Load &load, const LoadResult &result);
    void cancel(BuildId id);
    void relabel();

    QList<OpenBuild> m_builds;
    QHash<BuildId, Load> m_loads;
    QHash<BuildId, QString> m_givenLabels;
    BuildId m_nextId = 0;
    LoadParts m_shownParts;
    QStringList m_ruleFiles;
};

} // namespace buildscope
