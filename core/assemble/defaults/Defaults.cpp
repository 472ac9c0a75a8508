#include "core/assemble/defaults/Defaults.h"

#include "core/input/FolderFiles.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Sorting.h"
#include "core/readers/code/DeclarationReader.h"

#include <QSet>

namespace buildscope {
namespace {

constexpr QStringView declarationsName = u"buildscope-declarations.txt";
constexpr QStringView topListName = u"CMakeLists.txt";
constexpr QStringView projectVersion = u"CMAKE_PROJECT_VERSION";
constexpr qint64 longestCode = 4'000'000;

/// Relative to the source folder. A configure that failed leaves no list of what it read, so the usual places must do.
QStringList codeFilesOf(const Build &build, const FileSet &sourceFiles)
{
    QStringList paths{topListName.toString()};
    for (const ConfigureInput &input : build.structure.inputs) {
        if (input.role == ConfigureInput::Role::Project)
            paths.append(pathFrom(build.sourceFolder, input.path));
    }
    if (paths.size() == 1) {
        for (const QString &name : sourceFiles.files(u"cmake"_s))
            paths.append(childPath(u"cmake"_s, name));
    }
    paths.removeIf([](const QString &path) { return !endsWithAny(path, {topListName, u".cmake"}); });
    paths.removeDuplicates();
    return paths;
}

bool differsFrom(const Variable &variable, const QString &literal)
{
    return Variable{.type = variable.type, .value = variable.value, .defaultValue = literal}.isChanged();
}

/// A set(… FORCE) of another value than the cache's cannot have run, and so says nothing against the plain default.
QList<EntryDeclaration> withoutIdleOverwrites(QList<EntryDeclaration> declarations, const Variables &variables)
{
    QSet<QString> plain;
    for (const EntryDeclaration &each : std::as_const(declarations)) {
        if (!each.isForced)
            plain.insert(each.name);
    }
    declarations.removeIf([&](const EntryDeclaration &each) {
        const Variable *variable = variables.find(each.name);
        return each.isForced && each.value && variable && plain.contains(each.name)
               && differsFrom(*variable, *each.value);
    });
    return sortedBy(declarations, [](const EntryDeclaration &each) { return each.isForced; });
}

QList<EntryDeclaration> declarationsOnDisk(const Build &build, const Progress &progress)
{
    const FolderFiles files(build.sourceFolder);
    QList<EntryDeclaration> declarations;
    for (const QString &path : codeFilesOf(build, files)) {
        progress.stopIfCancelled();
        if (files.contains(path))
            declarations += readDeclarations(SourceText::fromBytes(path, files.peek(path, longestCode)));
    }
    declarations.removeIf([&build](const EntryDeclaration &each) {
        if (each.name == projectVersion)
            return each.place.file != topListName;
        return !each.name.contains(u"${") && !build.variables.find(each.name);
    });
    return withoutIdleOverwrites(declarations, build.variables);
}

/// Which of several declarations ran is unknown, so they give a default only if they agree.
void declare(Variable &variable, const EntryDeclaration &declaration)
{
    if (variable.declaredAt.file.isEmpty()) {
        variable.declaredAt = declaration.place;
        variable.defaultValue = declaration.value;
    } else if (!declaration.value
               || (variable.defaultValue
                   && differsFrom({.type = variable.type, .value = *variable.defaultValue}, *declaration.value))) {
        variable.defaultValue.reset();
    }
}

/// A name such as WITH_LAYER_${name} declares the entries that start and end like it, and that nothing else declares.
void declareByPattern(Variables &variables, const QList<EntryDeclaration> &declarations)
{
    constexpr qsizetype fewestLetters = 4;
    QStringList undeclared;
    for (const Variable &variable : variables) {
        if (variable.declaredAt.file.isEmpty() && variable.type == VariableType::Bool
            && !variable.name.startsWith(u"CMAKE_"))
            undeclared.append(variable.name);
    }
    for (const EntryDeclaration &declaration : declarations) {
        const QStringView start = QStringView(declaration.name).left(declaration.name.indexOf(u"${"));
        const QStringView end = QStringView(declaration.name).sliced(declaration.name.lastIndexOf(u'}') + 1);
        if (!declaration.name.contains(u"${") || start.size() + end.size() < fewestLetters)
            continue;
        for (const QString &name : std::as_const(undeclared)) {
            if (name.startsWith(start) && name.endsWith(end))
                declare(*variables.find(name), declaration);
        }
    }
}

} // namespace

void addDefaults(Build &build, Sources &sources, bool looksAtDisk)
{
    const QString name = declarationsName.toString();
    std::optional<SourceText> list = sources.open(name, SourceKind::Other);
    if (!list && looksAtDisk && build.hasCache && !build.sourceFolder.isEmpty()) {
        if (const auto found = declarationsOnDisk(build, sources.progress()); !found.isEmpty())
            list = sources.keepWritten(name, declarationList(found), SourceKind::Other);
    }
    if (!list)
        return;
    const QList<EntryDeclaration> declarations = readDeclarationList(*list);
    for (const EntryDeclaration &declaration : declarations) {
        Variable *variable = build.variables.find(declaration.name);
        if (variable && declaration.name == projectVersion)
            build.version = variable->value;
        else if (variable && !variable->isInternal() && !variable->wasGiven())
            declare(*variable, declaration);
    }
    declareByPattern(build.variables, declarations);
}

} // namespace buildscope
