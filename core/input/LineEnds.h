#pragma once

#include <QString>

namespace buildscope {

/// Turns every lone carriage return that ends a line into a line feed, and so too Unicode's line separator. Beside
/// line feeds, a lone carriage return is mostly part of its line: CMake keeps it, and progress bars are made of it.
QString withLineFeeds(QString text);

} // namespace buildscope
