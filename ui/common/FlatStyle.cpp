#include "ui/common/FlatStyle.h"

#include "ui/common/Theme.h"

#include <QAbstractItemView>
#include <QHash>
#include <QPainter>
#include <QStyleOption>

#include <algorithm>

namespace buildscope {
namespace {

constexpr int menuArrowWidth = 14;

void drawBox(QPainter *painter, const QRect &rect, const QBrush &fill, const QColor &outline, qreal radius = 6)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(outline);
    painter->setBrush(fill);
    painter->drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter->restore();
}

void drawButton(const QStyleOption *option, QPainter *painter)
{
    const Theme theme(option->palette);
    const QStyle::State state = option->state;
    const bool isOn = state & (QStyle::State_On | QStyle::State_Sunken);
    const bool isHovered = state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    const QColor resting = isHovered ? theme.fill(Tone::Plain) : theme.background();
    QColor outline = theme.border();
    if (isOn || state.testFlag(QStyle::State_HasFocus)) {
        outline = theme.text(Tone::Accent);
        outline.setAlphaF(state.testFlag(QStyle::State_HasFocus) ? 1 : 0.45F);
    }
    drawBox(painter, option->rect, isOn ? theme.fill(Tone::Accent) : resting, outline);
}

void drawChevron(QPainter *painter, const QRect &area, const QString &direction)
{
    const QRect square = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {12, 12}, area);
    icon(u"chevron-"_s + direction, Tone::Muted).paint(painter, square);
}

void drawCheckBox(const QStyleOption *option, QPainter *painter)
{
    const Theme theme(option->palette);
    const bool isChecked = option->state.testFlag(QStyle::State_On);
    drawBox(painter, option->rect, theme.background(), theme.text(isChecked ? Tone::Accent : Tone::Muted), 3);
    if (isChecked)
        icon(u"check"_s, Tone::Accent).paint(painter, option->rect.adjusted(1, 1, -1, -1));
}

void drawHeader(const QStyleOption *option, QPainter *painter)
{
    const Theme theme(option->palette);
    const QRect &rect = option->rect;
    painter->fillRect(rect, theme.background());
    painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme.border());
    painter->fillRect(rect.right(), rect.top() + 7, 1, rect.height() - 14, theme.border());
}

void drawTab(const QStyleOption *option, QPainter *painter)
{
    QStyleOption button = *option;
    button.rect.adjust(3, 0, -3, 0);
    button.state.setFlag(QStyle::State_On, option->state.testFlag(QStyle::State_Selected));
    drawButton(&button, painter);
}

bool hasOwnArrow(const QStyleOptionToolButton *button)
{
    return button && button->features.testFlag(QStyleOptionToolButton::HasMenu)
           && !button->features.testFlag(QStyleOptionToolButton::MenuButtonPopup);
}

} // namespace

FlatStyle::FlatStyle()
    : QProxyStyle(u"Fusion"_s)
{
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    if (element == PE_PanelButtonCommand || element == PE_PanelButtonTool) {
        drawButton(option, painter);
    } else if (element == PE_PanelLineEdit && frame && frame->lineWidth > 0) {
        const Theme theme(option->palette);
        drawBox(painter, option->rect, theme.background(),
                option->state.testFlag(State_HasFocus) ? theme.text(Tone::Accent) : theme.border());
    } else if (element == PE_IndicatorBranch) {
        if (option->state.testFlag(State_Children))
            drawChevron(painter, option->rect, option->state.testFlag(State_Open) ? u"down"_s : u"right"_s);
    } else if (element == PE_IndicatorArrowLeft || element == PE_IndicatorArrowRight) {
        drawChevron(painter, option->rect, element == PE_IndicatorArrowLeft ? u"left"_s : u"right"_s);
    } else if (element == PE_IndicatorCheckBox) {
        drawCheckBox(option, painter);
    } else if (element == PE_PanelMenu) {
        const Theme theme(option->palette);
        painter->fillRect(option->rect, theme.text(Tone::Muted));
        painter->fillRect(option->rect.adjusted(1, 1, -1, -1), theme.background());
    } else if (element == PE_FrameFocusRect && (!widget || qobject_cast<const QAbstractItemView *>(widget))) {
        // A tree names no widget when it frames a whole row.
        drawBox(painter, option->rect, Qt::NoBrush, Theme(option->palette).text(), 0);
    } else if (element == PE_PanelScrollAreaCorner) {
        painter->fillRect(option->rect, Theme(option->palette).background());
    } else if (element != PE_FrameStatusBarItem && element != PE_FrameMenu) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    if (element == CE_Splitter)
        painter->fillRect(option->rect, Theme(option->palette).border());
    else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea)
        drawHeader(option, painter);
    else if (element == CE_TabBarTabShape)
        drawTab(option, painter);
    else
        QProxyStyle::drawControl(element, option, painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                                   const QWidget *widget) const
{
    const auto *button = qstyleoption_cast<const QStyleOptionToolButton *>(option);
    const Theme theme(option->palette);
    if (control == CC_ScrollBar) {
        const QRect slider = subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3);
        const QColor colour = option->state.testFlag(State_MouseOver) ? theme.text(Tone::Muted) : theme.border();
        painter->fillRect(option->rect, theme.background());
        const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
        if (bar && bar->maximum > bar->minimum)
            drawBox(painter, slider, colour, colour, 3);
    } else if (control == CC_ComboBox) {
        drawButton(option, painter);
        drawChevron(painter, subControlRect(control, option, SC_ComboBoxArrow, widget), u"down"_s);
    } else if (button && button->toolButtonStyle != Qt::ToolButtonIconOnly && !button->state.testFlag(State_AutoRaise)
               && !button->features.testFlag(QStyleOptionToolButton::MenuButtonPopup)) {
        drawButton(option, painter);
        QStyleOptionToolButton label = *button;
        label.rect.adjust(button->icon.isNull() ? 0 : 6, 0, hasOwnArrow(button) ? -menuArrowWidth : 0, 0);
        proxy()->drawControl(CE_ToolButtonLabel, &label, painter, widget);
        if (hasOwnArrow(button))
            drawChevron(painter, {label.rect.right() - 6, 0, menuArrowWidth, option->rect.height()}, u"down"_s);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                                  const QWidget *widget) const
{
    QSize full = QProxyStyle::sizeFromContents(type, option, size, widget);
    const auto *button = qstyleoption_cast<const QStyleOptionToolButton *>(option);
    if (button && button->state.testFlag(State_AutoRaise))
        return full;
    if (type == CT_ToolButton || type == CT_PushButton || type == CT_LineEdit || type == CT_ComboBox
        || type == CT_HeaderSection) {
        full.setHeight(std::max(full.height(), option->fontMetrics.height() + 12));
    }
    if (button)
        full.setWidth(std::max(full.width() + 6 + (hasOwnArrow(button) ? menuArrowWidth : 0), full.height()));
    return full;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_SplitterWidth:
    case PM_MenuPanelWidth:
        return 1;
    case PM_FocusFrameHMargin: // The padding of a table's cells.
        return qobject_cast<const QAbstractItemView *>(widget) ? 6 : QProxyStyle::pixelMetric(metric, option, widget);
    case PM_MenuVMargin:
        return 4;
    case PM_HeaderMargin:
        return 6;
    case PM_TabBarTabShiftVertical:
    case PM_TabBarTabOverlap:
        return 0;
    case PM_TabBarScrollButtonWidth:
        return 24;
    case PM_ScrollBarExtent:
        return 13;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *returned) const
{
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, returned);
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption *option, const QWidget *widget) const
{
    // Fusion's own, in Qt's file dialog above all, are black on a dark window.
    const QHash<StandardPixmap, QString> own{
        {SP_LineEditClearButton, u"close"_s},   {SP_ArrowBack, u"back"_s},
        {SP_ArrowForward, u"forward"_s},        {SP_FileDialogToParent, u"chevron-up"_s},
        {SP_FileDialogNewFolder, u"plus"_s},    {SP_FileDialogListView, u"variables"_s},
        {SP_FileDialogDetailedView, u"table"_s}};
    return own.contains(which) ? icon(own[which], Tone::Muted) : QProxyStyle::standardIcon(which, option, widget);
}

} // namespace buildscope
