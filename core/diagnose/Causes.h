#pragma once

#include "core/model/Finding.h"

namespace buildscope::rules {

/// A finding of one run, with the words of the error that it explains, if any.
struct Lead {
    Finding finding;
    QString complaint;
};

/// Whether it comes from a rule that only repeats an error.
bool isUnexplained(const Finding &finding);

/// Puts each finding that is only a consequence under its cause. A warning that caused an error becomes an error.
/// Errors must come in the order of the log, and before the rest.
QList<Finding> foldUnderCauses(const QList<Lead> &leads);

} // namespace buildscope::rules
