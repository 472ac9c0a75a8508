#pragma once

#include "ui/shell/View.h"

#include <QKeyCombination>

namespace buildscope {

struct ViewEntry {
    ViewId id;
    QString name; ///< For --view, the stored state and the icon.
    QString title;
    QString purpose;
    QString group; ///< Its heading in the side bar, if any.
    QKeyCombination shortcut;
    View *(*make)(const ViewContext &);
    LoadParts parts; ///< The view is given a build only once these have been loaded, if the build can be read again.
};

/// In the order of ViewId.
const QList<ViewEntry> &viewTable();
const ViewEntry &viewEntry(ViewId id);
std::optional<ViewId> viewNamed(const QString &name);

} // namespace buildscope
