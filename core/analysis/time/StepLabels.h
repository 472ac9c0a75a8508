#pragma once

#include "core/model/time/BuildTime.h"

namespace buildscope {

/// What people call a step: "src/gemm.cpp", "link libcore.a", "generate proto/message.pb.cc".
QString stepLabel(const BuildTime &time, StepId step);

/// The first output, as the generated files spell it.
QString stepName(const BuildTime &time, StepId step);

/// "1 step", "3 steps".
QString stepCount(qsizetype count);

/// The words of the JSON format.
QString toString(StepKind kind);

/// Each once, in the order of the steps.
QStringList targetsOfSteps(const BuildTime &time, const QList<StepId> &steps);

/// The name to show for a step's target, which may be unknown.
QString targetLabel(const QString &target);

} // namespace buildscope
