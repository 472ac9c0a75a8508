#pragma once

#include <QList>
#include <QRectF>
#include <QString>

#include <cstdint>

namespace buildscope {

/// A colour by its meaning. Each surface has its own values for them.
enum class Ink : std::uint8_t { Text, Muted, Accent, Good, Warning, Bad };

/// An ink, thinned with the colour of the ground: a strength of 0 is the ground itself.
struct Tint {
    Ink ink = Ink::Text;
    double strength = 1;
};

struct Stroke {
    Tint tint;
    double width = 1;
    bool isDashed = false;
};

/// How far the baseline lies beneath the middle of a line, as a share of the font's size.
constexpr double baselineBelowMiddle = 0.35;

struct Lettering {
    Tint tint;
    int pixels = 0;
    bool isCentred = true; ///< Otherwise the text starts at its point.
};

/// What a picture is drawn on, so that the window and the SVG export share one look.
class Surface
{
public:
    virtual ~Surface() = default;

    virtual void rect(const QRectF &rect, double radius, Tint fill, const Stroke &stroke) = 0;
    /// A start and then three points for each cubic Bézier segment.
    virtual void curve(const QList<QPointF> &points, const Stroke &stroke) = 0;
    virtual void polygon(const QList<QPointF> &points, Tint fill) = 0;
    /// The point is halfway up the line of text.
    virtual void text(QPointF point, const QString &text, const Lettering &lettering) = 0;
};

} // namespace buildscope
