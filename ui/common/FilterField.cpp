#include "ui/common/FilterField.h"

#include "ui/common/Theme.h"

#include <QKeyEvent>

namespace buildscope {

FilterField::FilterField(const QString &placeholder, QWidget *parent)
    : QLineEdit(parent)
{
    setPlaceholderText(placeholder);
    setAccessibleName(placeholder);
    setClearButtonEnabled(true);
    addAction(icon(u"search"_s, Tone::Muted), LeadingPosition);
    m_delay.setSingleShot(true);
    m_delay.setInterval(60);
    connect(this, &QLineEdit::textChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&m_delay, &QTimer::timeout, this, &FilterField::report);
}

void FilterField::setFilter(const QString &text)
{
    setText(text);
    report();
}

void FilterField::takeFocus()
{
    setFocus();
    selectAll();
}

void FilterField::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (m_delay.isActive() && (key == Qt::Key_Down || key == Qt::Key_Return || key == Qt::Key_Enter))
        report();
    if (key == Qt::Key_Escape && !text().isEmpty())
        setFilter({});
    else if (key == Qt::Key_Down)
        Q_EMIT leftDownwards();
    else
        QLineEdit::keyPressEvent(event);
}

void FilterField::report()
{
    m_delay.stop();
    Q_EMIT filterChanged(text());
}

} // namespace buildscope
