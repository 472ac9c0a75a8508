#pragma once

#include "ui/common/Html.h"

#include <QWidget>

class QHBoxLayout;

namespace buildscope {

class RichText;

/// Stands in for a view that has nothing to show: why that is, and buttons for what would fill it.
class EmptyPage : public QWidget
{
    Q_OBJECT

public:
    explicit EmptyPage(QWidget *parent = nullptr);

    void explain(const Html &reason, const QList<QAction *> &remedies);

private:
    RichText *m_reason;
    QHBoxLayout *m_buttons;
};

} // namespace buildscope
