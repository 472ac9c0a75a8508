#include "core/layout/Legend.h"

#include "core/layout/PictureDrawing.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope {
namespace {

constexpr double rowHeight = 20;
constexpr QSizeF sampleSize(20, 11);
constexpr double textIndent = 28;
constexpr double entryGap = 16;

} // namespace

Legend::Legend(const Picture &picture, double width, const TextWidth &textWidth)
    : m_entries(entriesFor(picture))
{
    QPointF place;
    for (Entry &entry : m_entries) {
        const double entryWidth = textIndent + noteWidth(entry.text, textWidth);
        if (place.x() > 0 && place.x() + entryWidth > width)
            place = {0, place.y() + rowHeight};
        entry.place = place;
        place.rx() += entryWidth + entryGap;
    }
}

QList<Legend::Entry> Legend::entriesFor(const Picture &picture)
{
    const QList<std::pair<BoxShape, QString>> shapes{{BoxShape::Library, tr("target")},
                                                     {BoxShape::Program, tr("program")},
                                                     {BoxShape::External, tr("outside library")},
                                                     {BoxShape::Unrecorded, tr("links not recorded")},
                                                     {BoxShape::Group, tr("group")}};
    const QList<std::pair<PictureMark, QString>> marks{
        {PictureMark::Added, tr("added")},     {PictureMark::Removed, tr("removed")},
        {PictureMark::Changed, tr("changed")}, {PictureMark::Missing, tr("missing")},
        {PictureMark::Broken, tr("broken")},   {PictureMark::Warning, tr("has a warning")},
        {PictureMark::Cycle, tr("in a cycle")}};

    QList<Entry> entries;
    for (const auto &[shape, text] : shapes) {
        if (std::ranges::count(picture.boxes, shape, &PictureBox::shape) > 0)
            entries.append({.text = text, .sample = {.shape = shape}});
    }
    for (const auto &[mark, text] : marks) {
        if (std::ranges::count(picture.boxes, mark, &PictureBox::mark) > 0
            || std::ranges::count(picture.arrows, mark, &PictureArrow::mark) > 0)
            entries.append({.text = text, .sample = {.mark = mark}});
    }
    if (!picture.boxes.isEmpty() && picture.boxes.first().timeShare)
        entries.append({.text = tr("the deeper the shade, the longer it took to build"), .sample = {.timeShare = 1}});
    for (int badge = 0; badge < picture.badges.size(); ++badge)
        entries.append({.text = tr("links %1").arg(drawnLabel(picture.badges[badge])), .badge = badge});
    return entries;
}

double Legend::height() const
{
    return m_entries.isEmpty() ? 0 : m_entries.last().place.y() + rowHeight;
}

void Legend::draw(Surface &surface, QPointF topLeft) const
{
    for (const Entry &entry : m_entries) {
        const QPointF left = topLeft + entry.place + QPointF(0, rowHeight / 2);
        const QRectF sample(left - QPointF(0, sampleSize.height() / 2), sampleSize);
        if (entry.badge >= 0)
            drawBadge(surface, entry.badge, sample.center() + QPointF(6, 0), Emphasis::Normal);
        else
            drawBox(surface, entry.sample, sample, Emphasis::Normal);
        surface.text(left + QPointF(textIndent, 0), entry.text, {{Ink::Muted}, notePixels, false});
    }
}

Sheet::Sheet(const Picture &picture, QSizeF pictureSize, const TextWidth &textWidth)
{
    constexpr double margin = 8;
    constexpr double narrowest = 320;
    const double width = std::max(pictureSize.width(), narrowest);
    legend = Legend(picture, width - 2 * margin, textWidth);
    legendCorner = {margin, pictureSize.height() + margin};
    size = {width, legendCorner.y() + legend.height() + margin};
}

} // namespace buildscope
