#pragma once

#include "core/analysis/LogOutline.h"
#include "ui/shell/View.h"

class QComboBox;
class QLabel;
class QToolButton;

namespace buildscope {

class DetailPane;
class ItemTree;
class OutlineModel;
class SourceViewer;

/// The text of a build's logs beside an outline of their runs.
class LogView : public View
{
    Q_OBJECT

public:
    explicit LogView(const ViewContext &context);

    void showBuild(const SnapshotPtr &snapshot) override;
    void select(const Subject &subject) override;
    Html whyEmpty() const override;
    void focusSearch() override;

private:
    QWidget *makeOutlinePane();
    void arrangeChildren(const QModelIndex &parent);
    void showFile(FileId file);
    void showEntry(const QModelIndex &index);
    void revealEntry(const QModelIndex &index);
    void goTo(Origin origin);
    void goToProblem(bool forwards);
    void openRunAlone();
    void updateProblemCount();
    Origin position() const;

    SnapshotPtr m_snapshot;
    LogProblems m_problems;
    FileId m_file = -1;
    BuildId m_awaited = -1; ///< The run that is being opened by itself.
    bool m_isFollowing = false; ///< The outline is being moved to match the text or the window, not by the user.
    OutlineModel *m_model;
    ItemTree *m_outline;
    DetailPane *m_details;
    QToolButton *m_previous;
    QToolButton *m_next;
    QLabel *m_problemCount;
    QComboBox *m_files;
    QWidget *m_fileRow;
    SourceViewer *m_viewer;
};

} // namespace buildscope
