#pragma once

#include "core/model/Run.h"
#include "core/readers/log/OutputLine.h"

namespace buildscope {

/// Follows the counters of Make and Ninja, and CMake's lines while it installs, to tell how far a build got.
class BuildProgress
{
public:
    static bool isReport(const OutputLine &line);

    void take(const OutputLine &report);
    /// Sets the phases that were seen. Whether one of them failed is for the run's errors to say.
    void describe(Run &run) const;

private:
    OutputLine m_lastCounter;
    bool m_hasLinked = false;
    bool m_hasInstalled = false;
};

} // namespace buildscope
