#pragma once

#include "core/assemble/flags/ReplyOrigins.h"

namespace buildscope {

/// The compile commands from the most effective input that is whole: the generator's files, compile_commands.json,
/// the File API reply or an IDE's projects. If none is whole, those from the first that has any.
RecordedUnits recordedUnits(const Build &build, Sources &sources, const ReplyOrigins &reply);

} // namespace buildscope
