#pragma once

#include "core/model/TargetGraph.h"

namespace buildscope {

/// What an argument of target_link_libraries(), or a word of a link command, stands for when no target has its name.
struct LinkItem {
    QString name; ///< As written, but "m" for "-lm" and "Metal.framework" for "-framework Metal".
    NodeKind kind = NodeKind::Unresolved;
    bool isFlag = false;
};

LinkItem linkItem(QStringView text);

/// CMake puts items such as `<LINK_GROUP:RESCAN:b|c>` and `</LINK_GROUP:RESCAN>` around the libraries of a link
/// feature.
bool isLinkFeatureMarker(QStringView text);

} // namespace buildscope
