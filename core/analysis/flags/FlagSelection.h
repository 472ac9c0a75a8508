#pragma once

#include "core/model/flags/BuildFlags.h"

namespace buildscope {

// A selection points into the BuildFlags that it was made from.

struct SelectedGroup {
    const FlagGroup *group = nullptr;
    QList<const CompileUnit *> units;

    /// "gemm.cpp", "gemm.cpp and 2 more".
    QString label() const;
};

struct SelectedTarget {
    const TargetFlags *target = nullptr;
    QList<SelectedGroup> groups;

    qsizetype unitCount() const;
};

using FlagSelection = QList<SelectedTarget>;

/// An empty member lets all pass.
struct FlagQuery {
    QString target; ///< Its exact name.
    QString file; ///< The path of a source file or of its object, or the last parts of one.
    QString flag; ///< A part of a flag, in its exact case.
    QStringList words; ///< Each is part of the target's name, the file's path or a flag.
    QString sourceFolder; ///< Words are not looked for in this start of a path, which all files share.
    bool onlyDiffering = false; ///< Only files whose flags are not the usual ones of their target.
};

FlagSelection selectUnits(const BuildFlags &flags, const FlagQuery &query);

/// A word that starts with a dash must start the flag, in its case: -g is not -G. Others skip include folders.
bool flagMatches(const Flag &flag, const QString &word);

} // namespace buildscope
