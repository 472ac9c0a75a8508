#pragma once

#include "core/analysis/Snapshot.h"
#include "core/model/Subject.h"

#include <optional>

namespace buildscope {

// What a subject of any kind comes down to among things of one kind, so that every view can follow one selection.

Evidence evidenceOf(const Snapshot &snapshot, const Subject &subject);
std::optional<NodeId> nodeFor(const Snapshot &snapshot, const Subject &subject);
const Package *packageFor(const Snapshot &snapshot, const Subject &subject);
const Tool *toolFor(const Snapshot &snapshot, const Subject &subject);

/// Whether the finding is the subject, has it as a follower, or names it.
bool concerns(const Finding &finding, const Subject &subject);
/// The most important first.
QList<const Finding *> findingsAbout(const Snapshot &snapshot, const Subject &subject);

} // namespace buildscope
