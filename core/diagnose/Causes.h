#pragma once

#include "core/model/Diagnostic.h"
#include "core/model/Finding.h"

namespace buildscope::rules {

/// A finding of one run, with what is known of its relation to others.
struct Lead {
    Finding finding;
    const Diagnostic *error = nullptr; ///< The one that it explains.
    QString kind; ///< Of the fact that it comes from.
    QStringList explains;
    QStringList follows;

    bool isExplainedBy(const Lead &cause) const
    {
        return cause.explains.contains(finding.rule) || cause.explains.contains(kind);
    }
};

/// Whether it comes from a rule that only repeats an error.
bool isUnexplained(const Finding &finding);

/// Puts each finding that is only a consequence under its cause. A warning that caused an error becomes an error.
/// Errors must come in the order of the log, and before the rest.
QList<Finding> foldUnderCauses(const QList<Lead> &leads);

} // namespace buildscope::rules
