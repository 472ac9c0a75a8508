#pragma once

#include "core/model/flags/BuildFlags.h"

namespace buildscope {

/// The cells of a table's row. An empty one is unknown, or the compiler's default.
struct FlagColumns {
    QString optimization; ///< "-O3", "none", "mixed".
    QString standard; ///< "C++17".
    QString hardware; ///< "AVX2", "sm_80, PTX 90".
    bool lacksOptimization = false; ///< In any of the row's files.
};

FlagColumns columnsOf(const FlagSet &set);
FlagColumns columnsOf(const BuildFlags &flags, const TargetFlags &target);

/// "-O0 -mavx2" or "without -g", for a group that is not the usual one of its target; else empty.
QString differenceText(const BuildFlags &flags, const TargetFlags &target, const FlagGroup &group);
/// "3 files", or empty if all of the target's files in each language have the same flags.
QString differingFilesText(const TargetFlags &target);

/// All that the set comes to, as labels and values: "Optimisation" and "-O3".
QList<std::pair<QString, QString>> effectFacts(const FlagSet &set);

/// "412 files in 4 sets of flags."
QString countsSentence(const BuildFlags &flags);
/// "3 files of kernels are not optimised." Empty if the optimisation of no file is known.
QString optimizationSentence(const BuildFlags &flags);

/// Its name, or words for the files that have none.
QString targetLabel(const TargetFlags &target);

} // namespace buildscope
