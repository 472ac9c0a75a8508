#include "ui/time/TimeView.h"

namespace buildscope {

TimeView::TimeView(const ViewContext &context)
    : View(context)
{
}

void TimeView::showBuild(const SnapshotPtr &snapshot)
{
    m_snapshot = snapshot;
}

void TimeView::select(const Subject & /*subject*/) { }

} // namespace buildscope
