#pragma once

#include "ui/common/Theme.h"

#include <QWidget>

namespace buildscope {

/// A rounded box. Give it a layout of your own.
class Card : public QWidget
{
    Q_OBJECT

public:
    explicit Card(QWidget *parent = nullptr);

    /// A coloured bar down the left side; none for Tone::Plain.
    void setStripe(Tone tone);
    void setSelected(bool selected);
    /// Makes it take the focus and report a click, Space or Return.
    void setClickable(bool clickable);

Q_SIGNALS:
    void clicked();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    Tone m_stripe = Tone::Plain;
    bool m_selected = false;
    bool m_clickable = false;
};

} // namespace buildscope
