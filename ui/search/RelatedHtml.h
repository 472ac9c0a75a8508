#pragma once

#include "ui/common/Html.h"

namespace buildscope {

/// What relatedTo() gives, as links under one section heading for each kind. Empty if nothing is related.
Html relatedHtml(const Snapshot &snapshot, const Subject &subject);

} // namespace buildscope
