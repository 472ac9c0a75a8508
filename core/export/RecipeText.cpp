#include "core/export/RecipeText.h"

#include "core/export/Json.h"
#include "core/export/Terminal.h"
#include "core/model/ShellWords.h"
#include "core/model/Wording.h"
#include "core/remedy/Choices.h"

namespace buildscope {
namespace {

constexpr int commentWidth = 98;
constexpr int presetsVersion = 3; ///< CMake 3.21: the first in which a preset need not name a generator.

QString shellValue(const Recipe &recipe, const QString &value)
{
    QStringList pieces = recipe.aroundSourceFolder(value);
    for (QString &piece : pieces)
        piece = piece.isEmpty() ? piece : shellQuoted(piece);
    return pieces.join(recipe.takesFolderOptions ? u"\"$PWD\"" : u"\"$OLDPWD\"");
}

QString definition(const Recipe &recipe, const Variable &variable)
{
    const QString whole = definitionOf(variable);
    const qsizetype valueStart = definitionOf({.name = variable.name, .type = variable.type}).size();
    return shellQuoted(whole.first(valueStart - 1)) + u'=' + shellValue(recipe, whole.sliced(valueStart));
}

/// Every line gets its mark, so that no line break in an input can end the comment.
QString commented(const QString &lines)
{
    QString text;
    for (const QString &line : lines.split(u'\n', Qt::SkipEmptyParts))
        text += u"# "_s + line + u'\n';
    return text;
}

QString commentedOptions(const Recipe &recipe, const QString &heading, const QList<Variable> &variables)
{
    QString lines;
    for (const Variable &variable : variables)
        lines += u"  "_s + definition(recipe, variable) + u'\n';
    return variables.isEmpty() ? QString() : u'\n' + commented(wrapped(heading, commentWidth) + lines);
}

QString presetValue(const Recipe &recipe, const QString &value)
{
    return recipe.aroundSourceFolder(value).replaceInStrings(u"$"_s, u"${dollar}"_s).join(u"${sourceDir}");
}

QJsonObject presetVariables(const Recipe &recipe, const QList<Variable> &variables)
{
    // Inserting into a QJsonObject in any other order than that of its keys is quadratic.
    QVariantMap entries;
    for (const Variable &variable : variables) {
        const QString value = presetValue(recipe, variable.value);
        if (variable.type == VariableType::Uninitialized)
            entries.insert(variable.name, value);
        else
            entries.insert(variable.name, QVariantMap{{u"type"_s, toString(variable.type)}, {u"value"_s, value}});
    }
    return QJsonObject::fromVariantMap(entries);
}

QJsonObject presetNotes(const Recipe &recipe, const QList<Variable> &undecided)
{
    QStringList caveats = recipe.caveats;
    if (!recipe.preset.isEmpty())
        caveats.append(
            tr("This builds on the project's preset \"%1\": save it as CMakeUserPresets.json.").arg(recipe.preset));
    for (const QString &script : recipe.initialCaches)
        caveats.append(tr("A preset cannot hold -C, so add -C %1 to the command.").arg(shellQuoted(script)));
    return {{u"caveats"_s, QJsonArray::fromStringList(caveats)},
            {u"unknownDefaults"_s, presetVariables(recipe, undecided)},
            {u"machinePaths"_s, presetVariables(recipe, recipe.foreignPaths)},
            {u"foundInstallations"_s, presetVariables(recipe, recipe.pins)}};
}

} // namespace

QStringList recipeCommandLines(const Recipe &recipe)
{
    QStringList call;
    if (!recipe.takesFolderOptions)
        call.append(u"mkdir -p %1 && cd %1 &&"_s.arg(recipe.buildFolder));
    for (const Variable &variable : recipe.environment)
        call.append(variable.name + u'=' + shellValue(recipe, variable.value));
    call.append(recipe.takesFolderOptions ? u"cmake -S . -B "_s + recipe.buildFolder : u"cmake .."_s);
    const auto add = [&](const QString &flag, const QString &value) {
        if (!value.isEmpty())
            call.append(flag + u' ' + shellValue(recipe, value));
    };
    add(u"--preset"_s, recipe.preset);
    add(u"-G"_s, recipe.generator);
    add(u"-A"_s, recipe.platform);
    add(u"-T"_s, recipe.toolset);
    for (const QString &script : recipe.initialCaches)
        add(u"-C"_s, script);

    QStringList lines{call.join(u' ')};
    for (const Variable &choice : recipe.choices)
        lines.append(definition(recipe, choice));
    return lines;
}

QString recipeScript(const Recipe &recipe, const QList<Variable> &undecided)
{
    const QStringList notes = QStringList{tr("Run this in the source folder."), recipe.basis} + recipe.caveats;
    return commented(wrapped(notes.join(u'\n'), commentWidth)) + recipeCommandLines(recipe).join(u" \\\n  ") + u'\n'
           + commentedOptions(recipe, tr("The defaults of these are unknown. Add any that was changed:"), undecided)
           + commentedOptions(recipe, tr("Also set, to paths of the original machine. Adjust and add those you need:"),
                              recipe.foreignPaths)
           + commentedOptions(recipe, tr("What the original found. Add one if CMake takes another installation:"),
                              recipe.pins);
}

QString recipePreset(const Recipe &recipe, const QList<Variable> &undecided)
{
    QJsonObject preset{{u"name"_s, u"reproduced"_s},
                       {u"description"_s, recipe.basis},
                       {u"binaryDir"_s, u"${sourceDir}/"_s + recipe.buildFolder},
                       {u"cacheVariables"_s, presetVariables(recipe, recipe.choices)},
                       {u"vendor"_s, QJsonObject{{u"buildscope"_s, presetNotes(recipe, undecided)}}}};
    const auto add = [&preset](const QString &key, const QString &value) {
        if (!value.isEmpty())
            preset.insert(key, value);
    };
    add(u"inherits"_s, recipe.preset);
    add(u"generator"_s, recipe.generator);
    add(u"architecture"_s, recipe.platform);
    add(u"toolset"_s, recipe.toolset);
    QJsonObject environment;
    for (const Variable &variable : recipe.environment)
        environment.insert(variable.name, presetValue(recipe, variable.value));
    if (!environment.isEmpty())
        preset.insert(u"environment"_s, environment);
    return jsonText({{u"version"_s, presetsVersion}, {u"configurePresets"_s, QJsonArray{preset}}});
}

} // namespace buildscope
