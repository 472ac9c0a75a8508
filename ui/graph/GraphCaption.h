#pragma once

#include "ui/common/Html.h"
#include "ui/graph/Exploration.h"

namespace buildscope {

/// The lines above the picture: what it shows, and what it leaves out, with a link to bring each thing back.
Html graphCaption(const Exploration &exploration);

/// In place of a picture that could not be laid out: why, and what to try instead.
Html layoutFailurePage(const Exploration &exploration, std::optional<NodeId> selected);

} // namespace buildscope
