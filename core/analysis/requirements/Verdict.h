#pragma once

#include "core/analysis/Snapshot.h"
#include "core/analysis/requirements/Requirement.h"

#include <functional>

namespace buildscope::requirements {

enum class Truth : std::uint8_t { Holds, Fails, Unsettled };

/// What a build says of a condition, before any "not:" is applied.
struct Verdict {
    Truth truth = Truth::Unsettled;
    QString fact; ///< What is so, or what is unknown, as one sentence without its full stop.
    QString reason; ///< Sentences on why it fails, if the build records that.
    QString settledBy; ///< If it is unsettled: sentences that name the file to add.
    Evidence evidence;
    QList<Remedy> remedies; ///< What would make it hold.
    const Finding *cause = nullptr; ///< The finding of the snapshot that explains why it fails.
};

Verdict judgePresence(const Snapshot &snapshot, const Requirement &requirement);
Verdict judgeTarget(const Snapshot &snapshot, const Requirement &requirement);
Verdict judgeOption(const Snapshot &snapshot, const Requirement &requirement);
Verdict judgeArchitecture(const Snapshot &snapshot, const Requirement &requirement);
Verdict judgeOptimized(const Snapshot &snapshot);

/// A verdict that the named files would settle, or only a finished configure if this one stopped early.
Verdict unsettled(const Snapshot &snapshot, const QString &fact, const QString &files);

/// The most important finding that passes the test, or has a follower that does. Null if there is none.
const Finding *firstFinding(const Snapshot &snapshot, const std::function<bool(const Finding &)> &test);

} // namespace buildscope::requirements
