#pragma once

#include "core/analysis/Snapshot.h"
#include "core/model/Subject.h"

#include <QScrollArea>

namespace buildscope {

class FindingCard;

/// A page of cards: some findings, then what could not be read and what was checked. Up and Down move between them.
class FindingList : public QScrollArea
{
    Q_OBJECT

public:
    FindingList();

    /// The findings belong to the snapshot. A long list is shown a stretch at a time.
    void setFindings(const SnapshotPtr &snapshot, const QList<const Finding *> &findings);
    /// Marks the finding's card and brings it into view.
    void setCurrent(const Finding *finding);
    void focusCurrent();

Q_SIGNALS:
    /// The user went to this finding.
    void chosen(const Finding *finding);
    void subjectActivated(const Subject &subject);
    void packagesRequested();

protected:
    void focusInEvent(QFocusEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void showStretch(qsizetype first);
    void choose(qsizetype position);
    QWidget *turnButton(const QString &text, qsizetype position);
    QWidget *scopeCard();
    QWidget *readIssuesCard();

    SnapshotPtr m_snapshot;
    QList<const Finding *> m_findings;
    QList<FindingCard *> m_cards; ///< For the findings from m_first on.
    qsizetype m_first = 0;
    qsizetype m_current = -1;
};

} // namespace buildscope
