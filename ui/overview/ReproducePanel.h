#pragma once

#include "core/analysis/Snapshot.h"
#include "core/remedy/Recipe.h"

#include <QWidget>

class QToolButton;

namespace buildscope {

class RichText;

struct RecipeForms {
    Recipe recipe;
    QStringList commandLines;
    QString script;
    QString preset;
};

/// Only the changed options first, where those are known, and then all. None if the input does not show how the build
/// was configured. Too slow for the UI thread.
QList<RecipeForms> recipeFormsOf(const Snapshot &snapshot);

/// "Configure it the same way": the start of the command, and buttons to take all of it away.
class ReproducePanel : public QWidget
{
    Q_OBJECT

public:
    ReproducePanel(SnapshotPtr snapshot, QList<RecipeForms> choices);

Q_SIGNALS:
    void linkActivated(const Origin &origin);

private:
    void showForms(const RecipeForms &forms);
    void copy();
    void showAll();
    void savePreset();

    SnapshotPtr m_snapshot;
    RecipeForms m_forms; ///< Those that are shown.
    RichText *m_command;
    RichText *m_basis;
    QToolButton *m_copy;
};

} // namespace buildscope
