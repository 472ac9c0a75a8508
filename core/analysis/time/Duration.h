#pragma once

#include "core/model/time/Step.h"

namespace buildscope {

/// "40 ms", "3.2 s", "45 s", "6 min 40 s", "17 min", "1 h 5 min".
QString durationText(Milliseconds duration);

/// "35%". The whole may be 0.
QString percentText(Milliseconds part, Milliseconds whole);

inline double toSeconds(Milliseconds duration)
{
    return static_cast<double>(duration) / 1000;
}

} // namespace buildscope
