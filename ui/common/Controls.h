#pragma once

#include <QList>

class QAction;
class QHBoxLayout;
class QSplitter;
class QString;
class QToolButton;
class QWidget;

namespace buildscope {

/// The row of controls at the top of a view, with the margins and spacing that all views share.
QHBoxLayout *controlRow(const QList<QWidget *> &controls);

/// A button of a control row. It takes the focus by Tab.
QToolButton *controlButton(const QString &text, const QString &toolTip);
QToolButton *toggleButton(const QString &text, const QString &toolTip, bool checked = false);
/// Shows the icon of an action that has one, and else its text.
QToolButton *actionButton(QAction *action);

/// Divides the space between a view's parts, by weight, with a hairline between them.
QSplitter *split(Qt::Orientation orientation, const QList<std::pair<QWidget *, int>> &parts);

} // namespace buildscope
