#pragma once

#include "core/analysis/Snapshot.h"
#include "core/model/Subject.h"

#include <QDialog>
#include <QPointer>

class QLineEdit;

namespace buildscope {

class DetailPane;
class ItemTree;
class SearchHitModel;

/// The popup that searches everything at once, and shows what the current result is related to.
class GoToDialog : public QDialog
{
    Q_OBJECT

public:
    /// The snapshot may be null. A chosen command is triggered once the popup has closed.
    GoToDialog(const SnapshotPtr &snapshot, const QList<QAction *> &commands, QWidget *parent);

Q_SIGNALS:
    void subjectChosen(const Subject &subject);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void arrange();
    void search();
    void describe(const QModelIndex &index);
    void choose(const QModelIndex &index);
    void goTo(const Subject &subject);

    SnapshotPtr m_snapshot;
    QList<QPointer<QAction>> m_commands;
    QStringList m_commandTexts;
    QLineEdit *m_field;
    ItemTree *m_list;
    SearchHitModel *m_model;
    DetailPane *m_details;
};

} // namespace buildscope
