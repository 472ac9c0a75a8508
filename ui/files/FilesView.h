#pragma once

#include "core/analysis/FileOutline.h"
#include "core/load/LocalSource.h"
#include "ui/common/LatestJob.h"
#include "ui/shell/View.h"

namespace buildscope {

class FileOutlineModel;
class FilterField;
class ItemTree;
class RichText;
class SourceViewer;

/// The files that were read and those that the configure read, beside the text of one. Evidence links end here.
class FilesView : public View
{
    Q_OBJECT

public:
    explicit FilesView(const ViewContext &context);

    void showBuild(const SnapshotPtr &snapshot) override;
    void select(const Subject &subject) override;
    void focusSearch() override;
    bool isBusy() const override { return m_reading.isRunning(); }

private:
    void refill();
    void markShownSource();
    void showRow(const FileRow &row);
    void showOrigin(Origin origin);
    void showInput(const FileRow &row);
    void readInput(int line = 0);
    void showInputText(const LocalSource &local, int line);

    SnapshotPtr m_snapshot;
    FileOutlineModel *m_model;
    FilterField *m_filter;
    ItemTree *m_tree;
    RichText *m_heading;
    SourceViewer *m_viewer;
    FileId m_shownFile = -1; ///< -1 while the viewer holds a file of this machine.
    FileRow m_input; ///< The configure's input that was chosen last.
    LatestJob<LocalSource> m_reading;
    bool m_isFollowing = false; ///< The tree's current row is being moved to match the viewer.
};

} // namespace buildscope
