#pragma once

#include <QWidget>

namespace buildscope {

class RichText;

/// What the window shows while no build is open.
class WelcomePage : public QWidget
{
    Q_OBJECT

public:
    /// Each action becomes a button.
    explicit WelcomePage(const QList<QAction *> &actions, QWidget *parent = nullptr);

Q_SIGNALS:
    void recentChosen(const QString &path);

protected:
    void showEvent(QShowEvent *event) override;

private:
    RichText *m_recent;
};

} // namespace buildscope
