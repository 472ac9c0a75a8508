#include "ui/common/Controls.h"

#include <QAction>
#include <QHBoxLayout>
#include <QSplitter>
#include <QToolButton>

namespace buildscope {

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
    auto *button = new QToolButton;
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

QToolButton *actionButton(QAction *action)
{
    QToolButton *button = controlButton(action->icon().isNull() ? action->iconText() : QString(), action->iconText());
    button->setDefaultAction(action);
    return button;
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
