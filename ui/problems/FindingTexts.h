#pragma once

#include "ui/common/Html.h"

namespace buildscope {

/// The title, its marks and the cause.
Html findingHeading(const Snapshot &snapshot, const Finding &finding);
/// Each line of the evidence beside a link to it.
Html quotedEvidence(const Snapshot &snapshot, const Finding &finding);
/// Links to what the finding concerns, as far as this build has a page for it, and the rule.
Html findingFooter(const Snapshot &snapshot, const Finding &finding);
Html followerLines(const Snapshot &snapshot, const QList<Finding> &followers);

} // namespace buildscope
