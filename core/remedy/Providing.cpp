#include "core/remedy/Providing.h"

#include "core/knowledge/FileNames.h"
#include "core/knowledge/FindVariable.h"
#include "core/knowledge/Installations.h"
#include "core/knowledge/KnownPackages.h"
#include "core/model/CMakeValue.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/ShellWords.h"
#include "core/model/Wording.h"
#include "core/remedy/Installing.h"

namespace buildscope {
namespace {

using Search = Need::Search;

/// The variable in which a find module takes the folder of an installation. Every find_library and find_path reads
/// CMAKE_PREFIX_PATH, while NAME_ROOT depends on a policy.
QString rootVariable(const QString &name, const BuildSetup &setup)
{
    if (isOneOf(name, {u"Python", u"Python2", u"Python3"}))
        return name + u"_ROOT_DIR"_s;
    if (name == u"CUDA"
        && (setup.setting(u"CUDA_TOOLKIT_ROOT_DIR"_s) || setup.package(name) == nullptr
            || setup.package(name)->variables.contains(u"CUDA_TOOLKIT_ROOT_DIR"_s)))
        return u"CUDA_TOOLKIT_ROOT_DIR"_s;
    for (const QString &ending : {u"_ROOT"_s, u"_ROOT_DIR"_s, u"_HOME"_s, u"_PREFIX"_s}) {
        for (const QString &variable : {name + ending, name.toUpper() + ending}) {
            if (const Variable *entry = setup.setting(variable); entry && entry->type == VariableType::Path)
                return variable;
        }
    }
    const KnownPackage *known = knownPackage(name);
    const bool isRead = known && !known->tool.isEmpty() && containsAny(known->variable, {u"_ROOT", u"_HOME"});
    return isRead && !name.startsWith(u"Python") ? known->variable : u"CMAKE_PREFIX_PATH"_s;
}

void addPrefix(Reconfigure &change, const QString &prefix, const Need &need, const BuildSetup &setup)
{
    // check_language() does not look again once it has found no compiler.
    const Variable *nvcc = setup.setting(u"CMAKE_CUDA_COMPILER"_s);
    if (properName(need.name) == u"CUDA" && nvcc && isNotFound(nvcc->value))
        change.set.set({.name = nvcc->name, .value = prefix + u"/bin/nvcc"_s});
    if (const QString root = rootVariable(need.name, setup); root != u"CMAKE_PREFIX_PATH")
        change.set.set({.name = root, .value = prefix});
    else
        change.extend(root, prefix, setup);
}

void addLinkerFolder(Reconfigure &change, const QString &file, const BuildSetup &setup)
{
    const QString folder = shellQuoted(parentFolder(file));
    const QString flags = setup.hostCompiler().id == u"MSVC" || file.endsWith(u".lib") ? u"/LIBPATH:"_s + folder
                          : file.endsWith(u".a")                                       ? u"-L"_s + folder
                                                 : u"-L%1 -Wl,-rpath,%1"_s.arg(folder);
    for (const QString &kind : {u"EXE"_s, u"SHARED"_s, u"MODULE"_s})
        change.extend(u"CMAKE_%1_LINKER_FLAGS"_s.arg(kind), flags, setup);
}

/// A result of find_path is the folder above the name that was asked for, which may have folders of its own.
QString folderAbove(const QString &path, const QString &name)
{
    return path.endsWith(u'/' + name) ? path.chopped(name.size() + 1) : parentFolder(path);
}

void addFoundFile(Reconfigure &change, const QString &file, const Need &need, const BuildSetup &setup)
{
    const bool isHeader = isHeaderFile(file);
    const QString folder = isHeader ? folderAbove(file, need.file) : parentFolder(file);
    const QString prefix = installPrefix(file);
    const bool isStandard = isOneOf(folder.mid(prefix.size()), {u"/lib", u"/include", u"/bin"});
    if (!need.variable.isEmpty())
        change.set.set({.name = need.variable, .value = isHeader ? folder : file});
    else if (!isStandard)
        change.extend(isHeader              ? u"CMAKE_INCLUDE_PATH"_s
                      : isLibraryFile(file) ? u"CMAKE_LIBRARY_PATH"_s
                                            : u"CMAKE_PROGRAM_PATH"_s,
                      folder, setup);
    // The searches that the configure has not reached yet need the rest of the installation.
    if (prefix != file && (need.variable.isEmpty() || isHeader || isLibraryFile(file)))
        addPrefix(change, prefix, need, setup);
}

QString placeholderFile(const Need &need)
{
    const QString folder = placeholderFor(properName(need.name));
    const QString file = need.file.isEmpty() ? need.name.toLower() : need.file;
    if (need.search == Search::Config)
        return u"%1/lib/cmake/%2/%2Config.cmake"_s.arg(folder, need.name);
    if (need.search == Search::PkgConfig)
        return u"%1/lib/pkgconfig/%2.pc"_s.arg(folder, need.name);
    if (need.search == Search::Compiler || isHeaderFile(file) || need.variable.contains(u"INC"))
        return u"%1/include/%2"_s.arg(folder, need.file.isEmpty() ? file + u".h"_s : file);
    if (need.search == Search::Shell || isKnownProgram(need.name))
        return u"%1/bin/%2"_s.arg(folder, file);
    return u"%1/lib/%2"_s.arg(folder, isLibraryFile(file) ? file : u"lib%1.so"_s.arg(libraryStem(file)));
}

QString pointerText(const Reconfigure &change, const Need &need)
{
    QStringList names;
    for (const Variable &variable : change.set)
        names.append(variable.name);
    for (const EnvironmentSetting &setting : change.environment)
        names.append(setting.name);
    if (need.search == Search::Config)
        names.append(u"CMAKE_PREFIX_PATH"_s);
    return (need.isReplacement ? tr("If a version that will do is installed elsewhere, give its absolute path in %1.")
                               : tr("If it is installed already, give its absolute path in %1."))
        .arg(names.mid(0, need.search == Search::Linker ? 1 : 2)
                 .join(need.search == Search::Config ? tr(" or in ") : tr(" and ")));
}

} // namespace

QStringList resultsOfSearch(const Package &package, const BuildSetup &setup)
{
    QStringList names = package.variables;
    names.removeIf([&](const QString &name) {
        const Variable *entry = setup.build().variables.find(name);
        return !entry || entry->isInternal() || !isAbsolutePath(entry->value) || entry->wasGiven() || isHint(name);
    });
    return names;
}

QString placeOf(const Need &need, const BuildSetup &setup)
{
    const QMap<QString, QString> &places = setup.build().disk.installedAt;
    if (!need.file.isEmpty())
        return places.value(need.file);
    const Package *package = setup.package(need.name);
    return places.value(need.name, package ? places.value(package->name) : QString());
}

Reconfigure pointingAt(const QString &file, const Need &need, const BuildSetup &setup)
{
    Reconfigure change;
    const QString folder = parentFolder(file);
    if (const Package *package = setup.package(need.name);
        package && need.isReplacement && need.search == Search::Module)
        change.unset = resultsOfSearch(*package, setup);
    if (file.endsWith(u".cmake")) {
        change.set.set({.name = need.name + u"_DIR"_s, .value = folder});
    } else if (file.endsWith(u".pc")) {
        change.environment.append({u"PKG_CONFIG_PATH"_s, folder, u':'});
    } else if (need.search == Search::Linker) {
        addLinkerFolder(change, file, setup);
    } else if (need.search == Search::Compiler) {
        change.extend(need.variable, u"-I"_s + shellQuoted(folderAbove(file, need.file)), setup);
    } else if (need.search == Search::Shell && need.variable.isEmpty()) {
        change.environment.append({u"PATH"_s, folder, u':'});
    } else {
        addFoundFile(change, file, need, setup);
    }
    return change;
}

QList<Advice> adviceToProvide(const Need &need, const BuildSetup &setup)
{
    const QString place = placeOf(need, setup);
    Reconfigure change = pointingAt(place.isEmpty() ? placeholderFile(need) : place, need, setup);
    // A step looks for its program when it runs, so PATH has to stay.
    const bool isForShell = need.search == Search::Shell && need.variable.isEmpty();
    Advice point{.text = place.isEmpty() ? pointerText(change, need) : tr("Point the build at that installation.")};
    if (isForShell)
        point.commands.append({{}, change.environment});
    else
        point.configure = change;
    if (!place.isEmpty())
        return {point};
    if (need.isReplacement)
        return {point};
    const QList<Advice> ways =
        adviceToInstall(need.whole.isEmpty() ? need.name : need.whole, setup, need.search == Search::Shell);
    const bool isRosPackage = ways.first().commands.value(0).words.value(0) == u"rosdep";
    return isRosPackage ? ways : ways + QList<Advice>{point};
}

std::optional<Remedy> remedyFromWorkingBuild(const QString &package, const Build &failed, const Build &working)
{
    static const Run noRun;
    const BuildSetup setup(failed, failed.lastRun() ? *failed.lastRun() : noRun);
    const Package *lacking = failed.package(package);
    const Package *found = working.package(package);
    if (!lacking || !found || found->state != Presence::Found)
        return std::nullopt;
    Reconfigure change;
    // What the failed search asked for is enough: the other entries follow from it.
    for (const Package *search : {lacking, found}) {
        for (const QString &name : change.set.isEmpty() ? search->variables : QStringList()) {
            const Variable *entry = working.variables.find(name);
            if (entry && !entry->isInternal() && isAbsolutePath(entry->value) && entry->value != setup.value(name))
                change.set.set({.name = name, .value = entry->value});
        }
    }
    if (change.set.isEmpty() && !isAbsolutePath(found->location))
        return std::nullopt;
    if (change.set.isEmpty())
        addPrefix(change, installPrefix(found->location), {package}, setup);
    return remedyOf({.text = tr("Take %1 from where the working build found it.").arg(package), .configure = change},
                    setup);
}

} // namespace buildscope
