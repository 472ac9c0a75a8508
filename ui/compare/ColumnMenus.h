#pragma once

#include "ui/compare/CompareColumns.h"

class QMenu;
class QWidget;

namespace buildscope {

/// A label as the text of a menu item or a button: short, and with no shortcut made of an ampersand.
QString controlText(const QString &label);

/// An item for each column, which makes it the baseline.
void fillBaselineMenu(QMenu &menu, CompareColumns &columns);

/// Adds what can be done with one column: make it the baseline, move, rename or remove it.
void addColumnActions(QMenu &menu, CompareColumns &columns, BuildId build, QWidget *dialogParent);

/// A submenu for each column, and an item to add each removed one again.
void fillColumnsMenu(QMenu &menu, CompareColumns &columns, QWidget *dialogParent);

void askForColumnName(CompareColumns &columns, BuildId build, QWidget *dialogParent);

} // namespace buildscope
