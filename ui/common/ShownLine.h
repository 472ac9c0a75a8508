#pragma once

#include <QString>

namespace buildscope {

/// A line of an input without terminal colour codes, and with a space for each other control character.
QString shownSourceLine(QStringView line);

} // namespace buildscope
