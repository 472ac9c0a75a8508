#pragma once

#include "core/model/Run.h"

namespace buildscope {

/// What a status line says of a package: "Found X: …", "Could NOT find X …", or an answer of pkg-config's.
std::optional<LoggedPackage> packageInLine(const LocatedText &line);

/// The packages that a message says were not found.
QList<LoggedPackage> packagesInMessage(const Diagnostic &message);

} // namespace buildscope
