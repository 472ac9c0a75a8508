#pragma once

#include "core/export/html/Markup.h"
#include "core/model/Finding.h"

namespace buildscope {

/// The text after its label, and the command in a box that one click selects.
Markup remedyMarkup(const QString &label, const Remedy &remedy);

} // namespace buildscope
