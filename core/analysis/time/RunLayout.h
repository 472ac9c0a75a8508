#pragma once

#include "core/model/time/BuildTime.h"

namespace buildscope {

/// A run's steps on as few lanes as hold them without overlap, which is the number of jobs that it used.
struct RunLayout {
    QList<QList<int>> lanes; ///< Indices into BuildTime::records, by start.
    Milliseconds start = 0;
    Milliseconds end = 0;

    Milliseconds wall() const { return end - start; }
    int jobs() const { return static_cast<int>(lanes.size()); }
};

RunLayout layOutRun(const BuildTime &time, int run);

/// The run that holds most of the time of the latest records: usually the last full build. -1 if there is none.
int mainRun(const BuildTime &time);

} // namespace buildscope
