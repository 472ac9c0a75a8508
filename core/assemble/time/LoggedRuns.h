#pragma once

#include "core/readers/time/NinjaLogReader.h"

#include <optional>

namespace buildscope {

struct LoggedRuns {
    QList<int> runByEntry;
    QList<std::optional<Milliseconds>> began; ///< For each run, since 1970.
};

/// Tells which of a log's entries ran together. `isCustom` says for each entry whether it is a custom command.
LoggedRuns findLoggedRuns(const NinjaLog &log, const QList<bool> &isCustom);

} // namespace buildscope
