#pragma once

#include "core/analysis/Snapshot.h"

namespace buildscope {

/// The project's options that turn a package on or off: USE_CUDA and APP_CUDA for "cuda". The shortest name first.
QList<const Variable *> switchesOf(const Build &build, const QString &packageName);

/// Why the build goes without it, or that nothing uses it. Empty for a package that is in use.
QString whyNotUsed(const Build &build, const Package &package);

/// How to get the build to use it, the best way first. None for a package that is in use.
QList<Remedy> adviceToUse(const Snapshot &snapshot, const Package &package);

} // namespace buildscope
