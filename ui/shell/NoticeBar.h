#pragma once

#include "ui/common/Html.h"

#include <QWidget>

#include <functional>

namespace buildscope {

/// Messages above the views, which stay until they are dismissed and never block the window.
class NoticeBar : public QWidget
{
    Q_OBJECT

public:
    using ActionHandler = std::function<void(const QString &action)>;

    explicit NoticeBar(QWidget *parent = nullptr);

    /// Replaces an earlier notice on the same topic. Following one of its Html::action() links dismisses it.
    void post(const QString &topic, Severity severity, const Html &message, const ActionHandler &onAction = {});
    void withdraw(const QString &topic);
    void withdrawLatest();

private:
    QList<std::pair<QString, QWidget *>> m_notices;
};

} // namespace buildscope
