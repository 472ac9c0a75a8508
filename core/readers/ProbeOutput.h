#pragma once

#include "core/model/Probe.h"

#include <optional>

namespace buildscope {

/// Sets the output and the cause of a failed probe. Of a very long output only the end is kept.
void explainFailure(Probe &probe, const QList<QStringView> &output);

/// The probe that a line such as `Compiling the C compiler identification source file "…" failed.` starts.
std::optional<Probe> identificationProbe(QStringView line, Origin origin);

} // namespace buildscope
