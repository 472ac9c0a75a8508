#pragma once

#include "core/layout/DifferencePicture.h"
#include "ui/common/LatestJob.h"
#include "ui/compare/CompareModel.h"

#include <QWidget>

class QComboBox;

namespace buildscope {

class PictureCanvas;
class RichText;

/// The baseline's graph against that of one other build of a comparison. It works only while it is shown.
class GraphDifferencePane : public QWidget
{
    Q_OBJECT

public:
    explicit GraphDifferencePane(QWidget *parent = nullptr);

    void showComparison(const ComparisonPtr &comparison);
    bool isBusy() const;

Q_SIGNALS:
    /// With the build that is set against the baseline.
    void nodeSelected(qsizetype build, const QString &name);
    /// With a build that has the node.
    void nodeActivated(qsizetype build, const QString &name);

protected:
    void showEvent(QShowEvent *event) override;

private:
    qsizetype otherBuild() const;
    void draw();

    ComparisonPtr m_comparison;
    std::pair<SnapshotPtr, SnapshotPtr> m_drawn;
    LatestJob<DifferencePicture> m_job;
    QComboBox *m_other;
    RichText *m_caption;
    PictureCanvas *m_canvas;
};

} // namespace buildscope
