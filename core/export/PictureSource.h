#pragma once

#include "core/layout/Picture.h"

namespace buildscope {

// A picture in the languages of other drawing tools. Badges become a line of their users' labels.

QString pictureDot(const Picture &picture);
QString pictureMermaid(const Picture &picture);

} // namespace buildscope
