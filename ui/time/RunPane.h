#pragma once

#include "ui/time/TimeFacts.h"

#include <QWidget>

class QComboBox;

namespace buildscope {

class RichText;
class Timeline;

/// The upper part of the Time view: what limits a run, and its timeline. Without times it says how to get them.
class RunPane : public QWidget
{
    Q_OBJECT

public:
    explicit RunPane(QWidget *parent = nullptr);

    Timeline &timeline() const { return *m_timeline; }

    /// The height at which every lane has room for its labels.
    int wantedHeight(int width) const;

    /// Shows the main run.
    void showFacts(const TimeFactsPtr &facts);
    /// Goes to the run in which the step last ran, unless it is in the one that is shown.
    void showStep(StepId step);

private:
    void showRun(int run);

    TimeFactsPtr m_facts;
    RichText *m_sentence;
    QComboBox *m_runs;
    Timeline *m_timeline;
    QLayout *m_controls;
    QWidget *m_timelinePart;
};

} // namespace buildscope
