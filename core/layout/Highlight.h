#pragma once

#include "core/layout/PictureDrawing.h"
#include "core/layout/PictureHits.h"

namespace buildscope {

/// How strongly each part of a picture is drawn.
struct Highlight {
    QList<Emphasis> boxes;
    QList<Emphasis> arrows;
};

/// Each chain is the keys of boxes to light, with the arrows between neighbours in it. A hovered box lights its own
/// neighbours instead. Either fades the rest.
Highlight highlightOf(const Picture &picture, PicturePart selected, PicturePart hovered,
                      const QList<QStringList> &chains);

} // namespace buildscope
