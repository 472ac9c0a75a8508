#pragma once

#include "core/analysis/Snapshot.h"

#include <optional>

namespace buildscope {

/// Replaces a file atomically, so that a failed write leaves the old one. It refuses a file that one of the
/// builds was read from. Returns why it failed, if it did.
[[nodiscard]] std::optional<QString> saveFile(const QString &path, const QByteArray &bytes,
                                              const QList<SnapshotPtr> &builds = {});

} // namespace buildscope
