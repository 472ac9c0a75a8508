#pragma once

#include "core/diagnose/Occurrence.h"

namespace buildscope {

/// A row of resources/knowledge/rules.tsv, or a rule that a user's signature file brings.
struct RuleInfo {
    QString id;
    QString summary;
    QString help;
    QStringList explains; ///< The rules whose findings on the same subject are only its consequences.
};

/// Reads no signatures unless the build has a user's.
QList<RuleInfo> knownRules(const Build &build);

namespace rules {

/// Words the finding for one kind of fact, or gives nothing if the fact turns out not to be the cause.
using Refinement = Explanation (*)(const Occurrence &);
/// Null for a kind whose signature file says all.
Refinement refinementOf(QStringView kind);

/// Finds what stopped nothing, or what only the cache and the disk show.
struct Inspection {
    QStringView rule;
    Diagnoses (*inspect)(const RunContext &);
};
std::span<const Inspection> inspections();

} // namespace rules
} // namespace buildscope
