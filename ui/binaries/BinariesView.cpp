#include "ui/binaries/BinariesView.h"

namespace buildscope {

BinariesView::BinariesView(const ViewContext &context)
    : View(context)
{
}

void BinariesView::showBuild(const SnapshotPtr &snapshot)
{
    m_snapshot = snapshot;
}

void BinariesView::select(const Subject &) { }

} // namespace buildscope
