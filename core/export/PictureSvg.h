#pragma once

#include "core/layout/PictureLayout.h"

namespace buildscope {

/// An <svg> element, which is a file by itself and can also be put into a page. It has no script, id or reference,
/// and brings its own light ground. Each box is a <g class="box" data-key="…">, and each arrow a
/// <g class="arrow" data-from="…" data-to="…"> with the keys of its ends.
QString pictureSvg(const Picture &picture, const PictureLayout &layout);

} // namespace buildscope
