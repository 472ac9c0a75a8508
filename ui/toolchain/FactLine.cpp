#include "ui/toolchain/FactLine.h"

#include "core/model/Wording.h"
#include "ui/common/Html.h"

#include <QPainter>

#include <utility>

namespace buildscope {

FactLine::FactLine(ToolDetail detail, QWidget *parent)
    : QWidget(parent)
    , m_detail(std::move(detail))
{
    constexpr qsizetype widerThanAnyCard = 400;
    m_detail.value = elided(m_detail.value, widerThanAnyCard);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setAccessibleName((m_detail.label + u' ' + m_detail.value).trimmed());
    setToolTip(plainToolTip(m_detail.value));
}

QSize FactLine::sizeHint() const
{
    return {0, fontMetrics().height()};
}

void FactLine::paintEvent(QPaintEvent * /*event*/)
{
    const Theme theme(palette());
    const int baseline = fontMetrics().ascent();
    const int start = m_detail.label.isEmpty() ? 0 : fontMetrics().horizontalAdvance(m_detail.label + u"  "_s);
    QPainter painter(this);
    painter.setPen(theme.text(Tone::Muted));
    painter.drawText(0, baseline, m_detail.label);

    if (m_detail.isCode)
        painter.setFont(monospaceFont());
    painter.setPen(theme.text(m_detail.state == Presence::Missing ? Tone::Warning : Tone::Plain));
    const Qt::TextElideMode mode = m_detail.isCode ? Qt::ElideMiddle : Qt::ElideRight;
    painter.drawText(start, baseline, painter.fontMetrics().elidedText(m_detail.value, mode, width() - start));
}

} // namespace buildscope
