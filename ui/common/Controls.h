#pragma once

#include <QList>

#include <functional>
#include <variant>

class QAction;
class QHBoxLayout;
class QLayout;
class QMenu;
class QSplitter;
class QString;
class QToolButton;
class QWidget;

namespace buildscope {

/// The row of controls at the top of a view, with the margins and spacing that all views share.
QHBoxLayout *controlRow(const QList<QWidget *> &controls);

/// A button of a control row. It takes the focus by Tab, and Space or Return presses it.
QToolButton *controlButton(const QString &text, const QString &toolTip);
QToolButton *toggleButton(const QString &text, const QString &toolTip, bool checked = false);
QToolButton *iconButton(const QString &iconName, const QString &toolTip);
/// Its menu is emptied and filled each time that it opens.
QToolButton *menuButton(const QString &text, const QString &toolTip, const std::function<void(QMenu *)> &fill);
/// Shows the icon of an action that has one, and else its text.
QToolButton *actionButton(QAction *action);

/// One part above the other, without gaps. The last takes the room that is left.
QLayout *stacked(const QList<std::variant<QWidget *, QLayout *>> &parts);
/// For where a layout has to be a widget: to be hidden, or put into a splitter.
QWidget *panel(QLayout *layout);

/// Makes Tab go from one widget through all within another. New widgets would otherwise come last in the window.
void orderTabStops(QWidget *from, const QWidget *content);

/// Divides the space between a view's parts, by weight, with a hairline between them.
QSplitter *split(Qt::Orientation orientation, const QList<std::pair<QWidget *, int>> &parts);

} // namespace buildscope
