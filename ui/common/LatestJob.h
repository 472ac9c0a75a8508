#pragma once

#include "core/input/Progress.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <memory>

namespace buildscope {

/// Runs work on another thread. Starting new work, or destroying this, cancels the old without waiting for it.
template <class Result>
class LatestJob
{
public:
    LatestJob() = default;
    ~LatestJob() { cancel(); }
    Q_DISABLE_COPY_MOVE(LatestJob)

    /// `work` must own all that it uses. `deliver` is called on this thread, unless the job is cancelled first.
    void start(std::function<Result(const Progress &)> work, std::function<void(const Result &)> deliver)
    {
        cancel();
        m_watcher = std::make_unique<QFutureWatcher<Result>>();
        QObject::connect(m_watcher.get(), &QFutureWatcherBase::finished, m_watcher.get(), [this, deliver] {
            const Result result = m_watcher->result();
            m_watcher.release()->deleteLater();
            deliver(result);
        });
        m_watcher->setFuture(QtConcurrent::run([work](QPromise<Result> &promise) {
            try {
                promise.addResult(work({.isCancelled = [&promise] { return promise.isCanceled(); }}));
            } catch (const Cancelled &) {
                return;
            }
        }));
    }

    void cancel()
    {
        if (m_watcher)
            m_watcher->cancel();
        m_watcher.reset();
    }

    bool isRunning() const { return m_watcher != nullptr; }

private:
    std::unique_ptr<QFutureWatcher<Result>> m_watcher;
};

} // namespace buildscope
