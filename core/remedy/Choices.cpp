#include "core/remedy/Choices.h"

#include "core/input/Knowledge.h"
#include "core/knowledge/FindVariable.h"
#include "core/model/CMakeValue.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/ShellWords.h"

#include <QSet>

#include <algorithm>

namespace buildscope {
namespace {

enum class EntryRole : std::uint8_t { Choice, Pin, LeftOut };

/// The table as one pattern for an entry's name, value and help, a line each. The group that matches is the row.
struct EntryRules {
    QRegularExpression pattern;
    QList<EntryRole> roles;
};

EntryRules loadRules()
{
    QStringList patterns;
    QList<EntryRole> roles;
    for (const QStringList &row : knowledgeTable(u"entry-roles"_s)) {
        const auto cell = [&row](int column) { return row[column].isEmpty() ? u".*+"_s : row[column]; };
        patterns.append(uR"((?:%1)\n(?:%2)\n(?:%3)())"_s.arg(cell(1), cell(2), cell(3)));
        const EntryRole kept = row[0] == u"pin" ? EntryRole::Pin : EntryRole::Choice;
        roles.append(isOneOf(row[0], {u"choice", u"pin"}) ? kept : EntryRole::LeftOut);
    }
    return {QRegularExpression(QRegularExpression::anchoredPattern(patterns.join(u'|'))), roles};
}

std::optional<EntryRole> knownRole(const Variable &variable)
{
    static const EntryRules rules = loadRules();
    const QString help = QString(variable.help).replace(u'\n', u' ');
    const auto match = rules.pattern.match(variable.name + u'\n' + variable.value + u'\n' + help);
    return match.hasMatch() ? std::optional(rules.roles.at(match.lastCapturedIndex() - 1)) : std::nullopt;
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

/// Takes what the command says besides -D and -G.
void addArguments(ChosenOptions &chosen, const LocatedText &command)
{
    const QStringList words = splitShellWords(command.text);
    for (qsizetype index = 1; index < words.size(); ++index) {
        const QString &word = words.at(index);
        const QString flag = word.startsWith(u"--") ? word.section(u'=', 0, 0) : word.left(2);
        const QString joined = word.mid(flag.size() + (word.startsWith(u"--") ? 1 : 0));
        const QString value = joined.isEmpty() ? words.value(index + 1) : joined;
        if (flag == u"-A")
            chosen.platform = value;
        else if (flag == u"-T")
            chosen.toolset = value;
        else if (flag == u"-C")
            chosen.initialCaches.append(value);
        else if (flag == u"--preset")
            chosen.preset = value;
        else if (flag == u"--toolchain" || flag == u"--install-prefix")
            chosen.options.set({.name = flag == u"--toolchain" ? u"CMAKE_TOOLCHAIN_FILE"_s : u"CMAKE_INSTALL_PREFIX"_s,
                                .type = VariableType::Uninitialized,
                                .value = value});
    }
}

/// A project types the entries that it declares. Only a relative path would be changed on the way.
Variable withNeededType(Variable variable)
{
    const bool isPath = variable.type == VariableType::Path || variable.type == VariableType::FilePath;
    if (!variable.wasGiven() && !(isPath && !variable.value.isEmpty() && !isAbsolutePath(variable.value)))
        variable.type = VariableType::Uninitialized;
    return variable;
}

QString fullGenerator(const Build &build)
{
    const QString editor = build.variables.value(u"CMAKE_EXTRA_GENERATOR"_s);
    return editor.isEmpty() ? build.generator : editor + u" - "_s + build.generator;
}

} // namespace

bool isToolChoice(const Variable &variable)
{
    return variable.name.startsWith(u"CMAKE_") && endsWithAny(variable.name, {u"_COMPILER", u"_TOOLCHAIN_FILE"});
}

QString definitionOf(const Variable &variable)
{
    // CMake trims the end of a -D value, and then takes off one pair of single quotes.
    const QString &value = variable.value;
    const bool needsGuard = (!value.isEmpty() && value.back().isSpace())
                            || (value.size() > 1 && value.startsWith(u'\'') && value.endsWith(u'\''));
    const QString name = variable.name.contains(u':') ? u'"' + variable.name + u'"' : variable.name;
    const QString type = variable.type == VariableType::Uninitialized ? QString() : u':' + toString(variable.type);
    return u"-D%1%2=%3"_s.arg(name, type, needsGuard ? u'\'' + value + u'\'' : value);
}

ChosenOptions chosenOptions(const Build &build, const Run *run)
{
    if (run && !run->showsCommand())
        run = nullptr;
    // A run that identifies no compiler went on from an earlier cache, so its command is not the whole story.
    ChosenOptions chosen{.generator = run && !run->generator.isEmpty() ? run->generator : fullGenerator(build),
                         .platform = build.variables.value(u"CMAKE_GENERATOR_PLATFORM"_s),
                         .toolset = build.variables.value(u"CMAKE_GENERATOR_TOOLSET"_s),
                         .isFromCache = build.hasCache && (!run || run->compilers.isEmpty())};
    QSet<QString> packageVariables;
    for (const Package &package : build.packages) {
        for (const QString &name : package.variables)
            packageVariables.insert(name);
    }
    for (const Variable &variable : build.variables) {
        const EntryRole role = roleOf(variable, build, packageVariables);
        const bool isExpanded = run && run->options.value(variable.name).contains(u'$');
        if (role == EntryRole::Pin)
            chosen.pins.append(withNeededType(variable));
        else if (isExpanded || (role == EntryRole::Choice && (chosen.isFromCache || isToolChoice(variable))))
            chosen.options.set(withNeededType(variable));
    }
    for (const Variable &option : run ? run->options : Variables()) {
        if (!option.value.contains(u'$') || !chosen.options.find(option.name))
            chosen.options.set(option);
    }
    if (run)
        addArguments(chosen, run->command);
    chosen.pins.removeIf([&](const Variable &pin) { return chosen.options.find(pin.name) != nullptr; });
    return chosen;
}

} // namespace buildscope
