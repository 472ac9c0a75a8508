#pragma once

#include "ui/shell/View.h"

namespace buildscope {

struct ViewEntry {
    ViewId id;
    QString name; ///< For --view, the stored state and the icon.
    QString title;
    QString purpose;
    View *(*make)(const ViewContext &);
};

/// In the order of ViewId, which is that of the side bar.
const QList<ViewEntry> &viewTable();
const ViewEntry &viewEntry(ViewId id);
std::optional<ViewId> viewNamed(const QString &name);

} // namespace buildscope
