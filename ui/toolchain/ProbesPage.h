#pragma once

#include "core/analysis/Snapshot.h"
#include "core/model/Subject.h"

#include <QWidget>

namespace buildscope {

class DetailPane;
class FailedProbeModel;
class ItemTree;

/// The test programs that did not compile or run, and what the compiler said of the chosen one.
class ProbesPage : public QWidget
{
    Q_OBJECT

public:
    explicit ProbesPage(QWidget *parent = nullptr);

    void showProbes(const SnapshotPtr &snapshot, const QString &filter);
    /// Returns whether a probe that is listed starts at this place.
    bool select(Origin origin);

Q_SIGNALS:
    void selected(const Subject &subject);
    void subjectActivated(const Subject &subject);

private:
    void makeCurrent(const QModelIndex &index);
    void showRow(const QModelIndex &index);

    SnapshotPtr m_snapshot;
    FailedProbeModel *m_model;
    ItemTree *m_tree;
    DetailPane *m_output;
};

} // namespace buildscope
