#pragma once

#include "core/layout/PictureMetrics.h"
#include "core/layout/Surface.h"

namespace buildscope {

/// Explains the shapes, marks and badges that one picture uses, in rows of a given width.
class Legend
{
public:
    Legend() = default;
    Legend(const Picture &picture, double width, const TextWidth &textWidth);

    double height() const;
    void draw(Surface &surface, QPointF topLeft) const;

private:
    struct Entry {
        QString text;
        PictureBox sample;
        int badge = -1;
        QPointF place;
    };

    static QList<Entry> entriesFor(const Picture &picture);

    QList<Entry> m_entries;
};

/// A picture with its legend beneath, as it is exported.
struct Sheet {
    Sheet(const Picture &picture, QSizeF pictureSize, const TextWidth &textWidth);

    Legend legend;
    QPointF legendCorner;
    QSizeF size;
};

} // namespace buildscope
