#pragma once

#include "ui/common/Html.h"

namespace buildscope {

/// All about one variable: its whole value, its help, what CMake's words in it mean, and what it is related to.
Html variablePage(const Snapshot &snapshot, const Variable &variable);

} // namespace buildscope
