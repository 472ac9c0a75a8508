#pragma once

#include "core/model/Build.h"

#include <QWidget>

namespace buildscope {

/// How far a build got, from Configure to Load, as its last run shows. Hidden if no log shows a phase, or the
/// failure that it shows has since been cured.
class PhaseStrip : public QWidget
{
    Q_OBJECT

public:
    explicit PhaseStrip(QWidget *parent = nullptr);

    void showBuild(const Build &build);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QMap<Phase, Outcome> m_phases;
};

} // namespace buildscope
