#include "ui/common/PhaseStrip.h"

#include "core/model/Wording.h"
#include "ui/common/Html.h"
#include "ui/common/Theme.h"

#include <QPainter>

namespace buildscope {
namespace {

constexpr int pillPadding = 11;
constexpr int pillGap = 5;
constexpr int pillIconSize = 14;

struct Pill {
    QString title;
    QString state;
    Tone tone = Tone::Muted;
    QString iconName;

    int textStart() const { return pillPadding + (iconName.isEmpty() ? 0 : pillIconSize + 4); }
    int width(const QFontMetrics &metrics) const
    {
        return textStart() + metrics.horizontalAdvance(title) + pillPadding;
    }
};

Pill pillFor(const QString &title, Outcome outcome)
{
    switch (outcome) {
    case Outcome::Succeeded:
        return {title, tr("succeeded"), Tone::Good, u"check"_s};
    case Outcome::Failed:
        return {title, tr("failed"), Tone::Bad, u"close"_s};
    case Outcome::Looping:
        return {title, tr("restarts for ever"), Tone::Bad, u"warning"_s};
    case Outcome::Unknown:
        break;
    }
    return {title, tr("began, but the log does not show its end"), Tone::Accent, u"note"_s};
}

QList<Pill> pillsFor(const QMap<Phase, Outcome> &phases)
{
    const QList<std::pair<Phase, QString>> titles{{Phase::Configure, tr("Configure")},
                                                  {Phase::Compile, tr("Compile")},
                                                  {Phase::Link, tr("Link")},
                                                  {Phase::Install, tr("Install")},
                                                  {Phase::Load, tr("Load")}};
    QList<Pill> pills;
    for (const auto &[phase, title] : titles)
        pills.append(phases.contains(phase) ? pillFor(title, phases.value(phase)) : Pill{title, tr("not in the log")});
    return pills;
}

} // namespace

PhaseStrip::PhaseStrip(QWidget *parent)
    : QWidget(parent)
{
    setAccessibleName(tr("How far the build got"));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    hide();
}

void PhaseStrip::showBuild(const Build &build)
{
    const Run *run = build.lastRun();
    m_phases = run && !run->isCured ? run->phases : QMap<Phase, Outcome>();
    QStringList states;
    for (const Pill &pill : pillsFor(m_phases))
        states.append(tr("%1: %2").arg(pill.title, pill.state));
    setAccessibleDescription(states.join(u'\n'));
    setToolTip(plainToolTip(accessibleDescription()));
    setVisible(!m_phases.isEmpty());
    updateGeometry();
    update();
}

QSize PhaseStrip::sizeHint() const
{
    int width = -pillGap;
    for (const Pill &pill : pillsFor(m_phases))
        width += pill.width(fontMetrics()) + pillGap;
    return {width, fontMetrics().height() + 10};
}

void PhaseStrip::paintEvent(QPaintEvent * /*event*/)
{
    const Theme theme(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    int left = 0;
    for (const Pill &pill : pillsFor(m_phases)) {
        const QRect box(left, 0, pill.width(fontMetrics()), height());
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.fill(pill.tone));
        painter.drawRoundedRect(box, height() / 2.0, height() / 2.0);
        if (!pill.iconName.isEmpty())
            icon(pill.iconName, pill.tone)
                .paint(&painter, left + pillPadding, (height() - pillIconSize) / 2, pillIconSize, pillIconSize);
        painter.setPen(theme.text(pill.tone));
        painter.drawText(box.adjusted(pill.textStart(), 0, 0, 0), Qt::AlignVCenter, pill.title);
        left += box.width() + pillGap;
    }
}

} // namespace buildscope
