#include "ui/overview/ReproducePanel.h"

#include "core/analysis/explain/ChangedRecipe.h"
#include "core/export/RecipeText.h"
#include "core/export/SaveFile.h"
#include "core/model/Wording.h"
#include "ui/common/Controls.h"
#include "ui/common/RichText.h"
#include "ui/common/SourceViewer.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMessageBox>
#include <QTimer>
#include <QToolButton>

#include <chrono>

namespace buildscope {
namespace {

constexpr qsizetype shownLines = 7;
constexpr qsizetype longestLine = 72;

QString startOf(const QStringList &lines)
{
    QStringList shown;
    for (const QString &line : lines.mid(0, shownLines))
        shown.append(elided(line, longestLine));
    if (const qsizetype more = lines.size() - shown.size(); more > 0)
        shown.append(counted(more, tr("… and %1 more option"), tr("… and %1 more options")));
    return shown.join(u" \\\n  ");
}

Html basisHtml(const Recipe &recipe)
{
    QString basis = recipe.basis;
    if (!recipe.foreignPaths.isEmpty())
        basis += counted(recipe.foreignPaths.size(), tr(" %1 path of the original machine is set apart."),
                         tr(" %1 paths of the original machine are set apart."));
    const Html source = recipe.origin.isValid() ? Html::link(tr("Show it"), Subject::at(recipe.origin)) : Html();
    return Html::join({Html::muted(basis), source}, u" "_s);
}

} // namespace

QList<RecipeForms> recipeFormsOf(const Snapshot &snapshot)
{
    const auto formsOf = [](const Recipe &recipe, const QList<Variable> &undecided) {
        return RecipeForms{recipe, recipeCommandLines(recipe), recipeScript(recipe, undecided),
                           recipePreset(recipe, undecided)};
    };
    const std::optional<Recipe> recipe = recipeOf(snapshot.build);
    if (!recipe)
        return {};
    QList<RecipeForms> choices{formsOf(*recipe, {})};
    if (const auto changed = onlyChanged(*recipe, snapshot.build);
        changed && changed->recipe.choices.size() < recipe->choices.size())
        choices.prepend(formsOf(changed->recipe, changed->undecided));
    return choices;
}

ReproducePanel::ReproducePanel(SnapshotPtr snapshot, QList<RecipeForms> choices)
    : m_snapshot(std::move(snapshot))
    , m_command(new RichText)
    , m_basis(new RichText)
    , m_copy(controlButton(tr("Copy"), tr("Copy the whole command, with its caveats as comments")))
{
    QToolButton *all = controlButton(tr("Show all"), tr("Show the whole command"));
    QToolButton *save = controlButton(tr("Save as preset…"), tr("Write the same choices as a CMakePresets.json"));
    m_copy->setIcon(icon(u"copy"_s));
    QHBoxLayout *row = controlRow({m_copy, save, all});
    row->setContentsMargins({});
    row->addStretch();

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    if (choices.size() > 1) {
        QToolButton *changed =
            toggleButton(tr("Only changed"), tr("Leave out the options that have the project's default"), true);
        connect(changed, &QToolButton::toggled, this,
                [this, choices](bool isOn) { showForms(choices.at(isOn ? 0 : 1)); });
        column->addWidget(changed, 0, Qt::AlignLeft);
    }
    showForms(choices.takeFirst());
    column->addWidget(m_command);
    column->addLayout(row);
    column->addWidget(m_basis);

    connect(m_copy, &QToolButton::clicked, this, &ReproducePanel::copy);
    connect(all, &QToolButton::clicked, this, &ReproducePanel::showAll);
    connect(save, &QToolButton::clicked, this, &ReproducePanel::savePreset);
    connect(m_basis, &RichText::subjectActivated, this,
            [this](const Subject &subject) { Q_EMIT linkActivated(subject.origin); });
}

void ReproducePanel::showForms(const RecipeForms &forms)
{
    m_forms = forms;
    m_command->setHtml(Html::codeBlock(startOf(forms.commandLines)));
    m_basis->setHtml(basisHtml(forms.recipe));
}

void ReproducePanel::copy()
{
    QApplication::clipboard()->setText(m_forms.script);
    m_copy->setIcon(icon(u"check"_s, Tone::Good));
    QTimer::singleShot(std::chrono::seconds(2), m_copy, [this] { m_copy->setIcon(icon(u"copy"_s)); });
}

void ReproducePanel::showAll()
{
    auto *dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Configure it the same way"));
    dialog->resize(window()->size() * 0.85);
    auto *viewer = new SourceViewer;
    viewer->setSource({.kind = SourceKind::Other, .text = SourceText(u"reproduce.sh"_s, m_forms.script)});
    viewer->setFindVisible(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto *column = new QVBoxLayout(dialog);
    column->addWidget(viewer, 1);
    column->addWidget(buttons);
    dialog->open();
}

void ReproducePanel::savePreset()
{
    // Not a blocking dialog: a reload may replace this panel while it is open.
    const QString name = m_forms.recipe.preset.isEmpty() ? u"CMakePresets.json"_s : u"CMakeUserPresets.json"_s;
    auto *dialog = new QFileDialog(window(), tr("Save as preset"), {}, tr("CMake presets (*.json)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(name);
    connect(dialog, &QFileDialog::fileSelected, window(),
            [parent = window(), snapshot = m_snapshot, bytes = m_forms.preset.toUtf8()](const QString &path) {
                if (const std::optional<QString> failure = saveFile(path, bytes, {snapshot}))
                    QMessageBox::warning(parent, tr("Save as preset"), plainToolTip(*failure));
            });
    dialog->open();
}

} // namespace buildscope
