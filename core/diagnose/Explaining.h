#pragma once

#include "core/diagnose/Causes.h"
#include "core/diagnose/RunContext.h"
#include "core/recognise/Signatures.h"

namespace buildscope::rules {

/// What the facts of a run say: at least one finding for each failure, in their order, and then those for its warnings
/// and lone lines.
QList<Lead> explainRun(const RunContext &context, const Signatures &signatures);

} // namespace buildscope::rules
