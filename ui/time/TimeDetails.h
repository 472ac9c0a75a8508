#pragma once

#include "ui/common/Html.h"
#include "ui/time/TimeModel.h"

namespace buildscope {

/// The page beside the list while no row is chosen.
Html listDetails(const TimeFacts &facts, TimeList list);

Html rowDetails(const TimeFacts &facts, TimeList list, const TimeRow &row);

/// What the navigator remembers of a row. None for a row that cannot be linked to.
Subject subjectOfRow(const TimeFacts &facts, TimeList list, const TimeRow &row);

/// A page's action is this and a file's short path. It asks what a change to that file rebuilds.
constexpr QStringView changeAction = u"change:";

} // namespace buildscope
