#pragma once

#include "core/layout/PictureMetrics.h"
#include "core/layout/Surface.h"
#include "ui/common/Theme.h"

class QPainter;

namespace buildscope {

QColor colourOf(Tint tint, const Theme &theme);

/// Measures labels as a PainterSurface draws them with this font. It may be used on any thread.
TextWidth textWidthIn(const QFont &font);

/// Draws in the theme's colours. When the painter is zoomed far out, it drops text and thins lines to a hair.
class PainterSurface : public Surface
{
public:
    PainterSurface(QPainter &painter, const Theme &theme, const QFont &font);

    void rect(const QRectF &rect, double radius, Tint fill, const Stroke &stroke) override;
    void curve(const QList<QPointF> &points, const Stroke &stroke) override;
    void polygon(const QList<QPointF> &points, Tint fill) override;
    void text(QPointF point, const QString &text, const Lettering &lettering) override;

private:
    double zoom() const;
    void setStroke(const Stroke &stroke);

    QPainter &m_painter;
    Theme m_theme;
    QFont m_font;
};

} // namespace buildscope
