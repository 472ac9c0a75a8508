#include "tests/ui/support/Widgets.h"

#include "ui/common/RichText.h"

#include <QTest>
#include <QTextDocument>
#include <QToolButton>

namespace buildscope::test {

QString visibleText(const QWidget *widget)
{
    QString text;
    for (const RichText *label : widget->findChildren<RichText *>()) {
        QTextDocument document;
        document.setHtml(label->text());
        text += label->isVisible() ? document.toPlainText() + u'\n' : QString();
    }
    return text;
}

void clickButton(const QWidget *parent, const QString &text)
{
    for (QToolButton *button : parent->findChildren<QToolButton *>()) {
        if (button->text() == text)
            QTest::mouseClick(button, Qt::LeftButton);
    }
}

} // namespace buildscope::test
