#include "ui/common/Controls.h"

#include "ui/common/Theme.h"

#include <QAction>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QSplitter>
#include <QToolButton>

#include <utility>

namespace buildscope {
namespace {

class ControlButton : public QToolButton
{
protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
            QToolButton::keyPressEvent(event);
        else if (menu())
            showMenu();
        else
            click();
    }
};

} // namespace

QHBoxLayout *controlRow(const QList<QWidget *> &controls)
{
    auto *row = new QHBoxLayout;
    row->setContentsMargins(12, 8, 12, 8);
    row->setSpacing(6);
    for (QWidget *control : controls)
        row->addWidget(control);
    return row;
}

QToolButton *controlButton(const QString &text, const QString &toolTip)
{
    auto *button = new ControlButton;
    button->setText(text);
    button->setToolTip(toolTip);
    button->setAccessibleName(text.isEmpty() ? toolTip : text);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolButtonStyle(text.isEmpty() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    return button;
}

QToolButton *toggleButton(const QString &text, const QString &toolTip, bool checked)
{
    QToolButton *button = controlButton(text, toolTip);
    button->setCheckable(true);
    button->setChecked(checked);
    return button;
}

QToolButton *iconButton(const QString &iconName, const QString &toolTip)
{
    QToolButton *button = controlButton({}, toolTip);
    button->setIcon(icon(iconName));
    return button;
}

QToolButton *menuButton(const QString &text, const QString &toolTip, const std::function<void(QMenu *)> &fill)
{
    QToolButton *button = controlButton(text, toolTip);
    auto *menu = new QMenu(button);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        qDeleteAll(menu->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
        menu->clear();
        fill(menu);
    });
    return button;
}

QToolButton *actionButton(QAction *action)
{
    QToolButton *button = controlButton(action->icon().isNull() ? action->iconText() : QString(), action->iconText());
    button->setDefaultAction(action);
    return button;
}

QLayout *stacked(const QList<std::variant<QWidget *, QLayout *>> &parts)
{
    auto *column = new QVBoxLayout;
    column->setContentsMargins({});
    column->setSpacing(0);
    for (const auto &part : parts) {
        if (QWidget *const *widget = std::get_if<QWidget *>(&part))
            column->addWidget(*widget);
        else
            column->addLayout(std::get<QLayout *>(part));
    }
    column->setStretch(column->count() - 1, 1);
    return column;
}

QWidget *panel(QLayout *layout)
{
    auto *widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

void orderTabStops(QWidget *from, const QWidget *content)
{
    for (QWidget *stop : content->findChildren<QWidget *>()) {
        if (stop->focusPolicy() != Qt::NoFocus)
            QWidget::setTabOrder(std::exchange(from, stop), stop);
    }
}

QSplitter *split(Qt::Orientation orientation, const QList<std::pair<QWidget *, int>> &parts)
{
    // Sizes far beyond any screen make the splitter share its room out in proportion.
    constexpr int scale = 10000;
    auto *splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const auto &[part, weight] : parts) {
        splitter->addWidget(part);
        sizes.append(weight * scale);
    }
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace buildscope
