#pragma once

#include "core/analysis/summary/BuildSummary.h"
#include "ui/common/Html.h"

namespace buildscope {

// The rich texts of the Overview.

Html headerHtml(const BuildSummary &summary);
/// A finding in a few lines; the Problems view has the rest.
Html briefFindingHtml(const Snapshot &snapshot, const Finding &finding);
/// What lies beyond the findings that are shown: more of them, read issues, and what needs no action.
Html attentionFooterHtml(const Snapshot &snapshot, const BuildSummary &summary, qsizetype shownFindings);
Html toolHtml(const Tool &tool);
Html startingPointsHtml(const QList<StartingPoint> &points);
Html featuresHtml(const QList<Feature> &features, FeatureList list);
Html partsHtml(const QList<BuildPart> &parts);

} // namespace buildscope
