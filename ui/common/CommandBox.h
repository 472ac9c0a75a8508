#pragma once

#include <QWidget>

namespace buildscope {

/// A shell command with a button that copies it.
class CommandBox : public QWidget
{
    Q_OBJECT

public:
    /// A command that needs editing holds a placeholder, and is marked so.
    explicit CommandBox(const QString &command, bool needsEditing = false);

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace buildscope
