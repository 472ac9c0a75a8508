#pragma once

#include "core/export/html/Quotations.h"

namespace buildscope {

// The report's sections on the parts that a load reads on request. Each is empty if its part holds nothing.

Markup flagsMarkup(const Build &build, Quotations &quotations);
Markup timeMarkup(const Build &build);
Markup binariesMarkup(const Snapshot &snapshot);

} // namespace buildscope
