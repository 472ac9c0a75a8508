#pragma once

#include "ui/shell/View.h"

#include <QStatusBar>

namespace buildscope {

class RichText;

/// Says what was read for the current build or, during a load, what is being done, with a way to cancel it.
class StatusLine : public QStatusBar
{
    Q_OBJECT

public:
    explicit StatusLine(const ViewContext &context, QWidget *parent = nullptr);

private:
    void describeBuild();
    void showProgress(const QString &step);

    ViewContext m_context;
    RichText *m_text;
    QWidget *m_progress;
};

} // namespace buildscope
