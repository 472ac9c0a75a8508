#include "core/assemble/targets/ConfigureInputs.h"

#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"

#include <QSet>

#include <algorithm>

namespace buildscope {
namespace {

using Role = ConfigureInput::Role;

/// What stands between the two, or nothing if the text is not of that form.
QString between(const QString &text, QStringView start, QStringView end)
{
    const qsizetype length = text.size() - start.size() - end.size();
    return length > 0 && text.startsWith(start) && text.endsWith(end) ? text.sliced(start.size(), length) : QString();
}

/// Keeps the first part of each name.
QList<NamedPart> distinct(QList<NamedPart> parts)
{
    QSet<QString> seen;
    parts.removeIf([&seen](const NamedPart &part) {
        const bool isRepeat = part.name.isEmpty() || seen.contains(part.name);
        seen.insert(part.name);
        return isRepeat;
    });
    return parts;
}

struct Roots {
    QString source;
    QString build;
    QString cmake;
};

/// The folder of the topmost CMakeLists.txt.
QString sourceRootOf(const QList<ConfigureInput> &inputs)
{
    const ConfigureInput *top = nullptr;
    for (const ConfigureInput &input : inputs) {
        const bool isOfProject = input.path.endsWith(u"/CMakeLists.txt") && !input.path.contains(u"_deps/");
        if (isOfProject && (!top || input.path.count(u'/') < top->path.count(u'/')))
            top = &input;
    }
    return top ? parentFolder(top->path) : QString();
}

QString cmakeRootOf(const QList<ConfigureInput> &inputs)
{
    for (const ConfigureInput &input : inputs) {
        if (input.path.endsWith(u"/Modules/CMakeGenericSystem.cmake"))
            return parentFolder(parentFolder(input.path));
    }
    return {};
}

Role roleOf(const QString &path, const Roots &roots)
{
    if (isUnder(path, roots.cmake))
        return Role::CMakeModule;
    if (path.contains(u"CMakeFiles/") || path.endsWith(u"CMakeCache.txt"))
        return Role::Generated;
    const bool isInBuild = isUnder(path, roots.build) || (!isAbsolutePath(path) && !path.startsWith(u"../"));
    if (isInBuild && containsAny(path, {u"_deps/", u"vcpkg_installed/"}))
        return Role::Package;
    // Either folder may lie inside the other.
    if (isUnder(path, roots.source) && (!isInBuild || roots.source.size() >= roots.build.size()))
        return Role::Project;
    return isInBuild ? Role::Generated : Role::Package;
}

NamedPart findModuleIn(const ConfigureInput &input)
{
    const QString name = between(baseName(input.path), u"Find", u".cmake");
    const bool isHelper = isOneOf(name, {u"PackageHandleStandardArgs", u"PackageMessage"});
    return {isHelper ? QString() : name, parentFolder(input.path), input.origin};
}

/// Many scripts have such a name. A package's has a version file beside it, or lies where find_package() looks.
NamedPart configPackageIn(const ConfigureInput &input, const QSet<QString> &paths, const Variables &variables)
{
    const QString file = baseName(input.path);
    const QString name = between(file, u"", u"Config.cmake") + between(file, u"", u"-config.cmake");
    if (name.isEmpty() || input.role == Role::CMakeModule)
        return {};
    const QString folder = parentFolder(input.path);
    const QString stem = input.path.chopped(QStringView(u".cmake").size());
    const auto isNamedAfter = [&name](const QString &path) {
        return baseName(path).startsWith(name, Qt::CaseInsensitive);
    };
    const bool isPackage =
        paths.contains(stem + u"Version.cmake"_s) || paths.contains(stem + u"-version.cmake"_s)
        || normalPath(variables.value(name + u"_DIR"_s)) == folder
        || (input.role == Role::Package && (isNamedAfter(folder) || isNamedAfter(parentFolder(folder))));
    return {isPackage ? name : QString(), folder, input.origin};
}

/// ExternalProject_Add() writes scripts named after the project, and FetchContent unpacks into `_deps/<name>-src`.
NamedPart externalProjectIn(const QString &path, Origin origin)
{
    const QString file = baseName(path);
    const QString folder = parentFolder(path);
    for (const QStringView suffix :
         {QStringView(u"-cfgcmd.txt"), QStringView(u"-cfgcmd.txt.in"), QStringView(u"-mkdirs.cmake")}) {
        if (const QString name = between(file, u"", suffix); !name.isEmpty() && !name.endsWith(u"-populate"))
            return {name, parentFolder(folder), origin};
    }
    if (file == u"CMakeLists.txt" && parentFolder(folder).endsWith(u"_deps"))
        return {between(baseName(folder), u"", u"-src"), folder, origin};
    return {};
}

/// `CMakeFiles/3.24.0/CMakeCUDACompiler.cmake` names a language and the version of CMake.
void addLanguage(Build &build, const ConfigureInput &input)
{
    const QString language = between(baseName(input.path), u"CMake", u"Compiler.cmake");
    if (language.isEmpty() || input.role != Role::Generated || build.structure.languages.contains(language))
        return;
    build.structure.languages.append(language);
    if (const QString version = baseName(parentFolder(input.path));
        build.cmakeVersion.isEmpty() && version.contains(u'.'))
        build.cmakeVersion = version;
}

} // namespace

void addConfigureInputs(Build &build, const GeneratedFacts &facts)
{
    BuildStructure &structure = build.structure;
    Roots roots{normalPath(build.sourceFolder), normalPath(build.buildFolder), {}};
    QSet<QString> paths;
    for (const LocatedText &file : facts.inputs) {
        const QString path = resolvedPath(roots.build, file.text);
        if (!paths.contains(path))
            structure.inputs.append({path, Role::Project, file.origin});
        paths.insert(path);
    }
    roots.cmake = cmakeRootOf(structure.inputs);
    if (roots.source.isEmpty()) {
        roots.source = sourceRootOf(structure.inputs);
        build.sourceFolder = isAbsolutePath(roots.source) ? roots.source : QString();
    }

    QList<NamedPart> modules;
    QList<NamedPart> packages;
    QList<NamedPart> externals;
    for (ConfigureInput &input : structure.inputs) {
        input.role = roleOf(input.path, roots);
        addLanguage(build, input);
        modules.append(findModuleIn(input));
        packages.append(configPackageIn(input, paths, build.variables));
        externals.append(externalProjectIn(input.path, input.origin));
    }
    for (const LocatedText &file : facts.products)
        externals.append(externalProjectIn(resolvedPath(roots.build, file.text), file.origin));
    structure.findModules = distinct(modules);
    structure.configPackages = distinct(packages);
    structure.externalProjects = distinct(externals);
}

} // namespace buildscope
