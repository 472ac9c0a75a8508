#pragma once

#include <QElapsedTimer>

#include <cstdio>

namespace buildscope::test {

/// For benchmarks, whose output is one `name<TAB>milliseconds` line for each figure.
class Stopwatch
{
public:
    Stopwatch() { restart(); }

    void restart() { m_timer.start(); }

    /// Prints the time since the last start, divided among the repeats, and starts again.
    void report(const char *name, int repeats = 1)
    {
        std::printf("%s\t%.2f\n", name, static_cast<double>(m_timer.nsecsElapsed()) / 1e6 / repeats);
        restart();
    }

private:
    QElapsedTimer m_timer;
};

} // namespace buildscope::test
