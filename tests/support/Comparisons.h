#pragma once

#include "core/analysis/compare/Comparison.h"

namespace buildscope::test {

/// A cache of the project "demo", made in a folder of this name, with further entries.
SnapshotPtr demoCache(const QString &place, const QString &entries);

/// The row with this title, folded or not. Null if there is none.
const ComparedRow *rowTitled(const Comparison &comparison, const QString &title);

QStringList titlesOf(const QList<ComparedRow> &rows);
/// Of all rows that differ, folded or not, sorted.
QStringList differingTitles(const Comparison &comparison);

} // namespace buildscope::test
