#pragma once

#include "core/diagnose/Scene.h"

namespace buildscope::rules {

/// The package that an error in a project's own words is about: one that the run missed, or else one that is known.
/// Empty if there is none.
QString packageBehind(const Complaint &complaint, const Scene &scene);

} // namespace buildscope::rules
