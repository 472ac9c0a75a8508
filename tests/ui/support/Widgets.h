#pragma once

#include <QWidget>

namespace buildscope::test {

/// The plain text of the rich-text labels that are shown inside a widget, a line each.
QString visibleText(const QWidget *widget);

void clickButton(const QWidget *parent, const QString &text);

} // namespace buildscope::test
