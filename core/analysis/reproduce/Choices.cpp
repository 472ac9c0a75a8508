#include "core/analysis/reproduce/Choices.h"

#include "core/input/Knowledge.h"
#include "core/knowledge/FindVariable.h"
#include "core/model/CMakeValue.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"

#include <QSet>

#include <algorithm>

namespace buildscope {
namespace {

enum class EntryRole : std::uint8_t { Choice, Pin, LeftOut };

struct EntryRule {
    EntryRole role;
    std::optional<QRegularExpression> name;
    std::optional<QRegularExpression> value;
    std::optional<QRegularExpression> help;
};

std::optional<QRegularExpression> cellPattern(const QString &cell)
{
    if (cell.isEmpty())
        return std::nullopt;
    return QRegularExpression(QRegularExpression::anchoredPattern(cell));
}

QList<EntryRule> loadRules()
{
    QList<EntryRule> rules;
    for (const QStringList &row : knowledgeTable(u"entry-roles"_s)) {
        const EntryRole kept = row[0] == u"pin" ? EntryRole::Pin : EntryRole::Choice;
        rules.append({isOneOf(row[0], {u"choice", u"pin"}) ? kept : EntryRole::LeftOut, cellPattern(row[1]),
                      cellPattern(row[2]), cellPattern(row[3])});
    }
    return rules;
}

std::optional<EntryRole> knownRole(const Variable &variable)
{
    static const QList<EntryRule> rules = loadRules();
    const auto fits = [](const std::optional<QRegularExpression> &pattern, const QString &text) {
        return !pattern || pattern->match(text).hasMatch();
    };
    for (const EntryRule &rule : rules) {
        if (fits(rule.name, variable.name) && fits(rule.value, variable.value) && fits(rule.help, variable.help))
            return rule.role;
    }
    return std::nullopt;
}

/// A path that a package lists was found, unless it only says where to search.
bool isFoundPath(const Variable &variable, const QSet<QString> &packageVariables)
{
    return (variable.type == VariableType::Path || variable.type == VariableType::FilePath)
           && packageVariables.contains(variable.name) && !isHint(variable.name);
}

/// Such a path is the project's default, and would make the new build write into the old one.
bool pointsIntoBuild(const Variable &variable, const Build &build)
{
    return !build.buildFolder.isEmpty() && variable.name != u"CMAKE_INSTALL_PREFIX"
           && variable.value.contains(build.buildFolder)
           && !isUnder(normalPath(build.sourceFolder), normalPath(build.buildFolder))
           && (variable.value.endsWith(build.buildFolder) || variable.value.contains(build.buildFolder + u'/'));
}

EntryRole roleOf(const Variable &variable, const Build &build, const QSet<QString> &packageVariables)
{
    if (variable.isInternal() || isNotFound(variable.value))
        return EntryRole::LeftOut;
    if (variable.wasGiven())
        return EntryRole::Choice;
    if (const auto role = knownRole(variable))
        return *role;
    return pointsIntoBuild(variable, build) || isFoundPath(variable, packageVariables) ? EntryRole::LeftOut
                                                                                       : EntryRole::Choice;
}

} // namespace

CacheChoices choicesIn(const Build &build)
{
    QSet<QString> packageVariables;
    for (const Package &package : build.packages) {
        for (const QString &name : package.variables)
            packageVariables.insert(name);
    }
    CacheChoices entries;
    for (const Variable &variable : build.variables) {
        if (const EntryRole role = roleOf(variable, build, packageVariables); role != EntryRole::LeftOut)
            (role == EntryRole::Pin ? entries.pins : entries.choices).append(variable);
    }
    return entries;
}

} // namespace buildscope
