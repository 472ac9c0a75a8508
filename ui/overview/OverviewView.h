#pragma once

#include "core/analysis/summary/BuildSummary.h"
#include "ui/overview/ReproducePanel.h"
#include "ui/shell/View.h"

#include <QFutureWatcher>

class QScrollArea;

namespace buildscope {

class OverviewPage;

class OverviewView : public View
{
    Q_OBJECT

public:
    explicit OverviewView(const ViewContext &context);

    void showBuild(const SnapshotPtr &snapshot) override;
    /// The Overview is about the whole build, whatever is selected.
    void select(const Subject &) override { }
    bool isBusy() const override;

private:
    struct Content {
        BuildSummary summary;
        std::optional<RecipeForms> recipe;
    };

    void showPage();

    SnapshotPtr m_snapshot;
    QFutureWatcher<Content> m_work;
    QScrollArea *m_scroll;
    OverviewPage *m_page = nullptr; ///< Null while the summary is being worked out.
};

} // namespace buildscope
