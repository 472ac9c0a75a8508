#pragma once

#include "core/model/Lookups.h"

namespace buildscope {

// What the window and the command line both say about a package.

/// "Found", "Not found", "Too old"…
QString stateText(const Package &package);

/// Labels and values for the folders that a search went through, and for the variables that a user sets to steer it.
QList<std::pair<QString, QString>> searchedPlaces(const Lookup &lookup);

} // namespace buildscope
