#pragma once

#include "core/analysis/Snapshot.h"
#include "core/model/Subject.h"

#include <QWidget>

class QScrollArea;

namespace buildscope {

class CardGrid;
class DetailPane;
class EvidencePane;
class RichText;
class ToolCard;

/// A card for each tool that the input speaks of, and beneath them the details and evidence of the chosen one.
class ToolsPage : public QWidget
{
    Q_OBJECT

public:
    explicit ToolsPage(QWidget *parent = nullptr);

    void showBuild(const SnapshotPtr &snapshot);
    /// Returns whether the subject is a tool, or a variable, finding or line that concerns one.
    bool select(const Subject &subject);

Q_SIGNALS:
    void selected(const Subject &subject);
    void subjectActivated(const Subject &subject);

protected:
    void focusInEvent(QFocusEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void addCard(const Tool &tool);
    void choose(const QString &id);
    void showTool(const Tool *tool);

    SnapshotPtr m_snapshot;
    const Tool *m_tool = nullptr;
    QList<ToolCard *> m_cards;
    QScrollArea *m_scroll;
    CardGrid *m_grid;
    RichText *m_others;
    DetailPane *m_details;
    EvidencePane *m_evidence;
};

} // namespace buildscope
