#pragma once

#include "core/analysis/reproduce/Recipe.h"

#include <QFutureWatcher>
#include <QWidget>

class QToolButton;

namespace buildscope {

class RichText;

/// "Configure it the same way": the start of the command, and buttons to take all of it away.
class ReproducePanel : public QWidget
{
    Q_OBJECT

public:
    explicit ReproducePanel(const SnapshotPtr &snapshot);

    bool isBusy() const { return m_isBusy; }

Q_SIGNALS:
    void linkActivated(const Origin &origin);

private:
    struct Forms {
        Recipe recipe;
        QStringList commandLines;
        QString script;
        QString preset;
    };

    void showForms();
    void copy();
    void showAll();
    void savePreset();

    SnapshotPtr m_snapshot;
    QFutureWatcher<std::optional<Forms>> m_work;
    bool m_isBusy = true;
    Forms m_forms;
    RichText *m_command;
    RichText *m_basis;
    QWidget *m_buttons;
    QToolButton *m_copy;
};

} // namespace buildscope
