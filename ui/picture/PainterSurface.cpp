#include "ui/picture/PainterSurface.h"

#include <QPainter>
#include <QPainterPath>

#include <array>

namespace buildscope {
namespace {

/// Without hinting, a text's width is in proportion to the zoom, so that it fits its box at any.
QFont scalable(QFont font)
{
    font.setPixelSize(labelPixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

QColor colourOf(Tint tint, const Theme &theme)
{
    constexpr std::array tones{Tone::Plain, Tone::Muted, Tone::Accent, Tone::Good, Tone::Warning, Tone::Bad};
    return mix(theme.background(), theme.text(tones.at(static_cast<size_t>(tint.ink))),
               static_cast<float>(tint.strength));
}

TextWidth textWidthIn(const QFont &font)
{
    return [font = scalable(font)](const QString &text) { return QFontMetricsF(font).horizontalAdvance(text); };
}

PainterSurface::PainterSurface(QPainter &painter, const Theme &theme, const QFont &font)
    : m_painter(painter)
    , m_theme(theme)
    , m_font(scalable(font))
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setFont(m_font);
}

double PainterSurface::zoom() const
{
    return m_painter.transform().m11();
}

void PainterSurface::setStroke(const Stroke &stroke)
{
    // A hairline is by far the quickest to draw, but on a dense screen it is too faint.
    const bool isHairline = stroke.width * zoom() * m_painter.device()->devicePixelRatio() <= 1.05;
    QPen pen(colourOf(stroke.tint, m_theme), isHairline ? 0 : stroke.width);
    if (stroke.isDashed)
        pen.setDashPattern({4, 3});
    m_painter.setPen(pen);
}

void PainterSurface::rect(const QRectF &rect, double radius, Tint fill, const Stroke &stroke)
{
    setStroke(stroke);
    m_painter.setBrush(colourOf(fill, m_theme));
    m_painter.drawRoundedRect(rect, radius, radius);
}

void PainterSurface::curve(const QList<QPointF> &points, const Stroke &stroke)
{
    QPainterPath path(points.first());
    for (qsizetype index = 3; index < points.size(); index += 3)
        path.cubicTo(points[index - 2], points[index - 1], points[index]);
    setStroke(stroke);
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawPath(path);
}

void PainterSurface::polygon(const QList<QPointF> &points, Tint fill)
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colourOf(fill, m_theme));
    m_painter.drawConvexPolygon(points);
}

void PainterSurface::text(QPointF point, const QString &text, const Lettering &lettering)
{
    constexpr double smallestPixels = 4;
    if (lettering.pixels * zoom() < smallestPixels)
        return;
    if (m_font.pixelSize() != lettering.pixels) {
        m_font.setPixelSize(lettering.pixels);
        m_painter.setFont(m_font);
    }
    const double indent = lettering.isCentred ? QFontMetricsF(m_font).horizontalAdvance(text) / 2 : 0;
    m_painter.setPen(colourOf(lettering.tint, m_theme));
    m_painter.drawText(point + QPointF(-indent, lettering.pixels * baselineBelowMiddle), text);
}

} // namespace buildscope
