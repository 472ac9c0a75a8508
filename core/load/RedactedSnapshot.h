#pragma once

#include "core/load/Pack.h"
#include "core/load/Redactor.h"

namespace buildscope {

/// Learns from the pack's files, names and disk facts.
Redactor redactorFor(const Pack &pack);
Pack redacted(const Pack &pack, const Redactor &redactor);

/// The build as its redacted pack would load, so that nothing derived from it can hold what was taken out.
/// Throws InputError if that fails, as it can for want of memory. A caller that has the build's redactor passes it.
SnapshotPtr redacted(const SnapshotPtr &snapshot, const std::optional<Redactor> &learnt = {});

} // namespace buildscope
