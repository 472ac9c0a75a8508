#pragma once

#include "core/model/time/Profiles.h"
#include "core/readers/time/ProfileReader.h"

namespace buildscope {

/// Adds up a configure's calls by package, check, download, program and line.
ConfigureProfile configureCosts(const QList<ProfiledCall> &calls, Origin origin);

/// The folder of the top CMakeLists.txt. Empty if the profile names none.
QString profiledSourceFolder(const QList<ProfiledCall> &calls);

} // namespace buildscope
