#pragma once

#include "ui/common/Html.h"

namespace buildscope {

/// The headline, with a badge if it is inferred.
Html headlineHtml(const Tool &tool, const Build &build);
/// The severity in a word, and the title as a link.
Html findingHtml(const Finding &finding, qsizetype titleWidth);

/// All that is known of a tool. Its links to evidence are actions, which evidenceOfAction() reads.
Html toolPage(const Snapshot &snapshot, const Tool &tool);
Evidence evidenceOfAction(const Tool &tool, const QString &action);

} // namespace buildscope
