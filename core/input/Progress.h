#pragma once

#include <QString>

#include <functional>

namespace buildscope {

/// Thrown inside a load whose result is no longer wanted.
struct Cancelled {
};

/// How a long load talks to its caller. Either function may be unset.
struct Progress {
    std::function<bool()> isCancelled;
    std::function<void(const QString &)> onStep;

    /// Long loops call this every few thousand lines.
    void stopIfCancelled() const
    {
        if (isCancelled && isCancelled())
            throw Cancelled();
    }

    void step(const QString &description) const
    {
        stopIfCancelled();
        if (onStep)
            onStep(description);
    }
};

} // namespace buildscope
