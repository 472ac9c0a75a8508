#pragma once

#include "core/layout/Highlight.h"
#include "ui/common/Theme.h"

#include <QImage>

class QPainter;

namespace buildscope {

/// A picture on its way from one layout to the next.
struct PictureMotion {
    QList<QRectF> starts; ///< Where each box comes from. Null for a box that is new.
    double progress = 1;
};

/// Paints the parts that lie within `visible`, in the picture's own coordinates.
void paintPicture(QPainter &painter, const Theme &theme, const Picture &picture, const PictureLayout &layout,
                  const Highlight &highlight, const QRectF &visible, const PictureMotion &motion = {});

/// The whole picture with its legend, at twice the size so that it stays sharp on a slide.
QImage pictureImage(const Picture &picture, const PictureLayout &layout, const Theme &theme, const QFont &font);

} // namespace buildscope
