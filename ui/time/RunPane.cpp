#include "ui/time/RunPane.h"

#include "core/analysis/time/StepLabels.h"
#include "ui/common/Card.h"
#include "ui/common/Controls.h"
#include "ui/common/RichText.h"
#include "ui/time/Timeline.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

namespace buildscope {
namespace {

constexpr QMargins aroundBanner(12, 12, 12, 6);
constexpr QMargins withinBanner(16, 8, 12, 8);

} // namespace

RunPane::RunPane(QWidget *parent)
    : QWidget(parent)
    , m_sentence(new RichText)
    , m_runs(new QComboBox)
    , m_timeline(new Timeline)
{
    auto *card = new Card;
    card->setStripe(Tone::Accent);
    auto *inCard = new QVBoxLayout(card);
    inCard->setContentsMargins(withinBanner);
    inCard->addWidget(m_sentence);
    QHBoxLayout *banner = controlRow({card});
    banner->setContentsMargins(aroundBanner);

    m_runs->setAccessibleName(tr("Run of the build"));
    m_runs->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto *legend =
        new RichText(Html::muted(tr("A row for each job, a colour for each target. The critical path is outlined.")));
    QHBoxLayout *controls = controlRow({m_runs, legend});
    controls->setContentsMargins(12, 0, 12, 2);
    controls->setStretch(1, 1);
    const auto addZoom = [&](const QString &text, const QString &toolTip, double factor) {
        QToolButton *button = controlButton(text, toolTip);
        button->setAccessibleName(toolTip);
        controls->addWidget(button);
        connect(button, &QToolButton::clicked, this,
                [this, factor] { m_timeline->setZoom(m_timeline->zoom() * factor); });
    };
    addZoom(u"−"_s, tr("Zoom out (−)"), 0.5);
    addZoom(u"+"_s, tr("Zoom in (+, or the wheel)"), 2);
    addZoom(tr("Fit"), tr("Show the whole run (0)"), 0);

    m_controls = controls;
    m_timelinePart = panel(stacked({controls, m_timeline}));
    setLayout(stacked({banner, m_timelinePart}));
    connect(m_runs, &QComboBox::activated, this, &RunPane::showRun);
}

int RunPane::wantedHeight(int width) const
{
    const int timeline = m_controls->heightForWidth(width) + m_timeline->sizeHint().height();
    // The layouts learn of a new sentence only in the next turn of the event loop.
    constexpr QMargins margins = aroundBanner + withinBanner;
    const int sentence = m_sentence->heightForWidth(width - margins.left() - margins.right());
    return margins.top() + sentence + margins.bottom() + (m_timelinePart->isHidden() ? 0 : timeline);
}

void RunPane::showFacts(const TimeFactsPtr &facts)
{
    m_facts = facts;
    const BuildTime &time = facts->time;
    m_runs->clear();
    for (const BuildRun &run : time.runs) {
        const QString date = runDate(run);
        m_runs->addItem(tr("%1, %2").arg(date.isEmpty() ? tr("Run %1").arg(m_runs->count() + 1) : date,
                                         stepCount(run.records.size())));
    }
    m_runs->setVisible(time.runs.size() > 1);
    m_timelinePart->setVisible(!time.runs.isEmpty());
    if (!time.runs.isEmpty()) {
        showRun(facts->summary.mainRun);
        return;
    }
    m_timeline->showRun(facts, {});
    if (time.configure.origin.isValid() && !time.hasInputs) {
        m_sentence->setHtml(Html::bold(profileSentence(time.configure)));
        return;
    }
    const TimeAdvice advice = howToGetTimes(facts->snapshot->build);
    m_sentence->setHtml(Html::join({Html::bold(tr("No build times are recorded.")), advice.text}, u" "_s)
                        + (advice.command.isEmpty() ? Html() : Html::codeBlock(advice.command)));
}

void RunPane::showStep(StepId step)
{
    if (!m_timeline->setCurrentStep(step) && step >= 0) {
        showRun(m_facts->time.latest(step)->run);
        m_timeline->setCurrentStep(step);
    }
}

void RunPane::showRun(int run)
{
    const TimeSummary &summary = m_facts->summary;
    const RunSummary shown =
        run == summary.mainRun ? summary.run : summarizeRun(m_facts->time, m_facts->impact.order(), run);
    m_runs->setCurrentIndex(run);
    m_sentence->setHtml(Html::join({shown.facts, Html::bold(shown.limit)}, u" "_s));
    m_timeline->showRun(m_facts, shown);
}

} // namespace buildscope
