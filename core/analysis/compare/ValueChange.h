#pragma once

#include "core/analysis/compare/Comparison.h"

namespace buildscope {

/// "12" and "12.4.1" agree, since one only says more than the other. So does an unknown version with any.
ComparedCell::Change versionChange(const QString &before, const QString &after);

/// How a variable's value changed in meaning: as a switch, a version, flags, a list or a path. Fills in the items
/// of flags and lists.
ComparedCell::Change settingChange(const QString &name, const QString &before, const QString &after,
                                   QList<MarkedItem> &items);

} // namespace buildscope
