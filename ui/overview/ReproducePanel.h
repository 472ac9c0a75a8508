#pragma once

#include "core/remedy/Recipe.h"

#include <QWidget>

class QToolButton;

namespace buildscope {

struct RecipeForms {
    Recipe recipe;
    QStringList commandLines;
    QString script;
    QString preset;
};

/// Nothing if the input does not show how the build was configured. Too slow for the UI thread.
std::optional<RecipeForms> recipeFormsOf(const Snapshot &snapshot);

/// "Configure it the same way": the start of the command, and buttons to take all of it away.
class ReproducePanel : public QWidget
{
    Q_OBJECT

public:
    explicit ReproducePanel(RecipeForms forms);

Q_SIGNALS:
    void linkActivated(const Origin &origin);

private:
    void copy();
    void showAll();
    void savePreset();

    RecipeForms m_forms;
    QToolButton *m_copy;
};

} // namespace buildscope
