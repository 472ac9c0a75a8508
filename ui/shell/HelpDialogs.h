#pragma once

#include <QList>

class QAction;
class QWidget;

namespace buildscope {

/// Lists the shortcuts of these actions, and the keys that work inside the views.
void showShortcuts(const QList<QAction *> &actions, QWidget *parent);
void showAbout(QWidget *parent);

} // namespace buildscope
