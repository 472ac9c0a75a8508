#pragma once

#include "core/export/explain/PackageWording.h"
#include "ui/common/Html.h"

namespace buildscope {

/// A package with no impact is one that was found.
QString impactTitle(std::optional<Impact> impact);
QString impactMeaning(std::optional<Impact> impact);

/// All that is known of one package, with links to its findings, targets, variables and log lines.
Html packageDetails(const Snapshot &snapshot, const Package &package);

} // namespace buildscope
