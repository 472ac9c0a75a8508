#pragma once

#include <QLineEdit>
#include <QTimer>

namespace buildscope {

/// The search field of every view: literal, and delayed while typing. Escape clears it.
class FilterField : public QLineEdit
{
    Q_OBJECT

public:
    /// The placeholder is its accessible name too.
    explicit FilterField(const QString &placeholder, QWidget *parent = nullptr);

    /// Sets the text and reports it at once.
    void setFilter(const QString &text);
    /// With its text selected, so that typing replaces it.
    void takeFocus();

Q_SIGNALS:
    void filterChanged(const QString &text);
    /// Down was pressed: the results should take the focus.
    void leftDownwards();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void report();

    QTimer m_delay;
};

} // namespace buildscope
