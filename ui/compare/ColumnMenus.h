#pragma once

#include "ui/compare/CompareColumns.h"

#include <functional>

class QMenu;
class QWidget;

namespace buildscope {

/// A label as the text of a menu item or a button: short, and with no shortcut made of an ampersand.
QString controlText(const QString &label);

/// Replaces the menu's items by one for each of the builds, with the current one checked.
void fillBuildChoice(QMenu &menu, const CompareColumns &columns, const QList<BuildId> &builds, BuildId current,
                     const std::function<void(BuildId)> &choose);

/// Adds what can be done with one column: make it the baseline, move, rename or remove it.
void addColumnActions(QMenu &menu, CompareColumns &columns, BuildId build, QWidget *dialogParent);

/// Replaces the menu's items by a submenu for each column, and an item to add each removed one again.
void fillColumnsMenu(QMenu &menu, CompareColumns &columns, QWidget *dialogParent);

void askForColumnName(CompareColumns &columns, BuildId build, QWidget *dialogParent);

} // namespace buildscope
