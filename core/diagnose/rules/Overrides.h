#pragma once

#include "core/diagnose/RunContext.h"

namespace buildscope::rules {

/// An option that is on, and the line at which the project turns its feature off all the same.
struct Override {
    const Variable *option;
    LocatedText notice;
};

/// From the run's sentences, its summary and the cache. An option can have several.
QList<Override> overridesOf(const RunContext &context);

/// The nearest search above the notice that failed and matters. Null if there is none.
const LoggedPackage *missedBefore(const Override &loss, const RunContext &context);

} // namespace buildscope::rules
