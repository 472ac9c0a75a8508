#include "core/layout/PictureDrawing.h"

#include <algorithm>
#include <cmath>

namespace buildscope {
namespace {

constexpr Tint ground{Ink::Text, 0};
constexpr double badgeRadius = 6;

Ink inkOf(PictureMark mark, Ink unmarked)
{
    switch (mark) {
    case PictureMark::Added:
        return Ink::Good;
    case PictureMark::Removed:
    case PictureMark::Missing:
    case PictureMark::Broken:
        return Ink::Bad;
    case PictureMark::Changed:
    case PictureMark::Warning:
    case PictureMark::Cycle:
        return Ink::Warning;
    case PictureMark::None:
        break;
    }
    return unmarked;
}

struct ShapeLook {
    Ink ink;
    double radius;
    double fill;
};

ShapeLook lookOf(BoxShape shape)
{
    switch (shape) {
    case BoxShape::Program:
        return {Ink::Accent, 13, 0.24};
    case BoxShape::External:
        return {Ink::Good, 1, 0.11};
    case BoxShape::Unrecorded:
        return {Ink::Muted, 7, 0};
    case BoxShape::Group:
        return {Ink::Muted, 4, 0.1};
    case BoxShape::Library:
        break;
    }
    return {Ink::Accent, 7, 0.1};
}

Tint fillOf(const PictureBox &box, const ShapeLook &look)
{
    constexpr double deepestShade = 0.5;
    if (box.timeShare)
        return {Ink::Warning, deepestShade * *box.timeShare};
    return {inkOf(box.mark, look.ink), box.mark == PictureMark::Missing ? 0.25 : look.fill};
}

Tint tint(Ink ink, double strength, Emphasis emphasis)
{
    return {ink, emphasis == Emphasis::Faded ? strength * 0.35 : strength};
}

/// A small triangle that points right at a closed group and down at an open one.
void drawDisclosure(Surface &surface, QPointF centre, bool isOpen, Tint fill)
{
    const QPointF along = isOpen ? QPointF(0, 3) : QPointF(3, 0);
    const QPointF across = along.transposed() * 1.2;
    surface.polygon({centre + along, centre - along * 0.7 + across, centre - along * 0.7 - across}, fill);
}

void drawBoxText(Surface &surface, const PictureBox &box, const QRectF &rect, Emphasis emphasis)
{
    const bool isSelected = emphasis == Emphasis::Selected;
    const Tint label = isSelected ? ground : tint(Ink::Text, 1, emphasis);
    const Tint note = isSelected ? ground : tint(inkOf(box.mark, box.timeShare ? Ink::Text : Ink::Muted), 1, emphasis);
    if (!box.label.isEmpty())
        surface.text(rect.center() - QPointF(0, box.note.isEmpty() ? 0 : 7), drawnLabel(box.label),
                     {label, labelPixels});
    if (box.note.isEmpty())
        return;
    surface.text(rect.center() + QPointF(0, 8), drawnLabel(box.note), {note, notePixels});
    if (box.shape == BoxShape::Group)
        drawDisclosure(surface, {rect.left() + 7, rect.center().y() + 8}, false, note);
}

} // namespace

void drawFrame(Surface &surface, const PictureFrame &frame, const QRectF &rect)
{
    surface.rect(rect, 8, {Ink::Muted, 0.05}, {{Ink::Muted, 0.35}});
    QPointF heading = rect.topLeft() + QPointF(framePadding, frameHeading / 2);
    if (!frame.key.isEmpty()) {
        drawDisclosure(surface, heading + QPointF(3, 0), true, {Ink::Muted});
        heading.rx() += 12;
    }
    surface.text(heading, drawnLabel(frame.label), {{Ink::Muted}, notePixels, false});
}

void drawBox(Surface &surface, const PictureBox &box, const QRectF &rect, Emphasis emphasis)
{
    const ShapeLook look = lookOf(box.shape);
    const bool isMarked = box.mark != PictureMark::None;
    const bool isLit = emphasis >= Emphasis::Lit;
    const Ink ink = inkOf(box.mark, isLit ? Ink::Accent : look.ink);
    const Tint pale = fillOf(box, look);
    const Tint fill = emphasis == Emphasis::Selected ? Tint{ink} : tint(pale.ink, pale.strength, emphasis);
    const bool isDashed = box.shape == BoxShape::Unrecorded || box.mark == PictureMark::Removed;
    const Stroke outline{tint(ink, isLit || isMarked ? 1 : 0.6, emphasis), isLit || isMarked ? 1.7 : 1,
                         isDashed && emphasis != Emphasis::Selected};
    if (box.shape == BoxShape::Group)
        surface.rect(rect.translated(3, 3), look.radius, ground, {outline.tint});
    surface.rect(rect, std::min(look.radius, rect.height() / 2), fill, outline);
    drawBoxText(surface, box, rect, emphasis);

    QPointF centre = rect.topRight() - QPointF(badgeRadius + 1, 1);
    for (qsizetype index = box.badges.size() - 1; index >= 0; --index) {
        drawBadge(surface, box.badges[index], centre, emphasis);
        centre.rx() -= 2 * badgeRadius + 1;
    }
}

void drawArrow(Surface &surface, const PictureArrow &arrow, const ArrowRoute &route, Emphasis emphasis)
{
    const bool isLit = emphasis >= Emphasis::Lit;
    const Ink ink = inkOf(arrow.mark, isLit ? Ink::Accent : Ink::Muted);
    const Tint colour = tint(ink, ink == Ink::Muted ? 0.55 : 1, emphasis);
    const double weight = 1 + std::min(std::log10(arrow.count), 2.0) * 0.6;
    const double boldness = emphasis == Emphasis::Selected ? 1.6 : 0.6;
    surface.curve(route.curve,
                  {colour, isLit ? weight + boldness : weight, arrow.isDashed || arrow.mark == PictureMark::Removed});

    const QPointF base = route.curve.last();
    const QPointF side = QPointF(base.y() - route.tip.y(), route.tip.x() - base.x()) * (isLit ? 0.6 : 0.48);
    surface.polygon({route.tip, base + side, base - side}, colour);
}

void drawArrowCount(Surface &surface, const PictureArrow &arrow, const ArrowRoute &route, Emphasis emphasis)
{
    if (route.countPlate.isNull())
        return;
    surface.rect(route.countPlate, 5, ground, {ground});
    const Ink ink = emphasis >= Emphasis::Lit ? Ink::Accent : Ink::Muted;
    surface.text(route.countPlate.center(), QString::number(arrow.count), {tint(ink, 1, emphasis), notePixels});
}

void drawBadge(Surface &surface, int badge, QPointF centre, Emphasis emphasis)
{
    const QPointF half(badgeRadius, badgeRadius);
    surface.rect({centre - half, centre + half}, badgeRadius, tint(Ink::Good, 0.14, emphasis),
                 {tint(Ink::Good, 0.6, emphasis)});
    surface.text(centre - QPointF(0, 0.5), badgeLetter(badge), {tint(Ink::Good, 1, emphasis), 9});
}

} // namespace buildscope
