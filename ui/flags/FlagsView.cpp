#include "ui/flags/FlagsView.h"

namespace buildscope {

FlagsView::FlagsView(const ViewContext &context)
    : View(context)
{
}

void FlagsView::showBuild(const SnapshotPtr & /*snapshot*/) { }

void FlagsView::select(const Subject & /*subject*/) { }

Html FlagsView::whyEmpty() const
{
    return Html::title(tr("No compile flags"));
}

} // namespace buildscope
