#pragma once

#include <QElapsedTimer>
#include <QList>
#include <QString>

#include <algorithm>
#include <cstdio>
#include <functional>

namespace buildscope::bench {

using Work = std::function<void()>;

inline double millisecondsOf(const Work &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// `prepare` runs before each round and is not timed.
inline double medianOf(int rounds, const Work &work, const Work &prepare = [] { })
{
    QList<double> times;
    for (int round = 0; round < rounds; ++round) {
        prepare();
        times.append(millisecondsOf(work));
    }
    std::ranges::sort(times);
    return times.at(rounds / 2);
}

/// Prints the line that bench.py reads.
inline void report(const QString &name, double milliseconds)
{
    std::printf("%s\t%.1f\n", qUtf8Printable(name), milliseconds);
}

} // namespace buildscope::bench
