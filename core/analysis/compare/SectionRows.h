#pragma once

#include "core/analysis/compare/ComparedBuilds.h"

namespace buildscope {

// Each gives judged, unfolded rows. It may leave out those that do not differ, unless all rows are wanted.

/// A tool's own row is named by its id, and the rows that follow it "cuda.path", "cuda.architectures", "cuda.host".
QList<ComparedRow> toolchainRows(const ComparedBuilds &builds);
QList<ComparedRow> findingRows(const ComparedBuilds &builds);
QList<ComparedRow> variableRows(const ComparedBuilds &builds);
/// What only logs state: which options were given, the project's own summary, and the results of checks.
QList<ComparedRow> loggedRows(const ComparedBuilds &builds);
/// A package's own row has its name, and the row that follows it is named like "ZLIB.path".
QList<ComparedRow> packageRows(const ComparedBuilds &builds);
QList<ComparedRow> targetRows(const ComparedBuilds &builds);
/// One for each target, with its effective flags.
QList<ComparedRow> flagRows(const ComparedBuilds &builds);
/// A binary's own row says whether it loads, and those that follow it are named like "app: libz.so.1".
QList<ComparedRow> binaryRows(const ComparedBuilds &builds);
/// One for each target that at least two builds have finished, after their total, which is named "*".
QList<ComparedRow> timeRows(const ComparedBuilds &builds);

/// "libz.so.1" or "GPU code" for a row that follows a binary's own, and nothing for that one.
QString binaryAspect(const ComparedRow &row);

/// What an item in a row of links names: "zlibd" for "zlibd(debug)".
QString linkedName(QString item);

/// The module that pkg-config found under a prefix of variables. Empty if none.
QString pkgConfigModule(const Build &build, const QString &prefix);

/// The state of a cell for a tool or package that is in this state.
ComparedCell::State cellState(Presence presence);

/// Starts the row for one more fact about a tool or package. Its cells are absent where the thing itself is not there.
ComparedRow aspectRow(const ComparedRow &owner, const QString &aspect, const QString &title);

/// The row of where a tool or package lies, from one path for each build.
ComparedRow pathRow(const ComparedBuilds &builds, const ComparedRow &owner, const QStringList &paths);

/// Whether any build has the thing or looked for it in vain. "Off" against "never mentioned" is not worth a row.
bool isInUse(const ComparedRow &row);

} // namespace buildscope
