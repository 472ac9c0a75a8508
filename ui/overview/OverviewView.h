#pragma once

#include "core/analysis/summary/BuildSummary.h"
#include "ui/common/LatestJob.h"
#include "ui/overview/ReproducePanel.h"
#include "ui/shell/View.h"

class QScrollArea;

namespace buildscope {

class OverviewView : public View
{
    Q_OBJECT

public:
    explicit OverviewView(const ViewContext &context);

    void showBuild(const SnapshotPtr &snapshot) override;
    /// The Overview is about the whole build, whatever is selected.
    void select(const Subject &) override { }
    bool isBusy() const override { return m_job.isRunning(); }

private:
    struct Content {
        BuildSummary summary;
        QList<RecipeForms> recipes;
    };

    void showPage(const SnapshotPtr &snapshot, const Content &content);

    LatestJob<Content> m_job;
    QScrollArea *m_scroll;
};

} // namespace buildscope
