#include "core/assemble/toolchain/CardFacts.h"
#include "core/assemble/toolchain/Cards.h"
#include "core/assemble/toolchain/Switches.h"
#include "core/knowledge/PathSigns.h"
#include "core/model/CMakeValue.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Version.h"
#include "core/model/Wording.h"

#include <algorithm>
#include <array>
#include <utility>

namespace buildscope::toolchain {
namespace {

/// One generation of CMake's modules. Each searches by itself, so one build can hold several Pythons.
struct Module {
    QStringView interpreterSearch;
    QStringView librarySearch;
    QStringView prefix;
};

constexpr Module oldModules{u"PYTHONINTERP", u"PYTHONLIBS", u"PYTHON"};
constexpr std::array newModules{Module{u"PYTHON3", u"PYTHON3", u"Python3"}, Module{u"PYTHON", u"PYTHON", u"Python"},
                                Module{u"PYTHON2", u"PYTHON2", u"Python2"}};

/// Here case matters: PYTHON_EXECUTABLE and Python_EXECUTABLE belong to different modules.
Clue entry(const ToolchainIndex &index, const Module &module, QStringView suffix)
{
    const QString name = u"%1_%2"_s.arg(module.prefix, suffix);
    Clue result;
    for (const QString &spelling : {QString(u'_' + name), name}) {
        if (const Variable *variable = index.build().setting(spelling))
            result = firstOf({result, {name, splitList(variable->value).value(0), variable->origin}});
    }
    return result;
}

/// "python3.9", or "Python311" on Windows.
QString versionInPath(const QString &path)
{
    QString number = numberAfter(path, u"python");
    if (number.size() < 2 || !startsWithAny(number, {u"2", u"3"}))
        return {};
    if (!number.contains(u'.'))
        return number.size() <= 3 ? number.insert(1, u'.') : QString();
    return number;
}

bool isInterpreter(const QString &path)
{
    const QString name = baseName(path).toLower();
    return startsWithAny(name, {u"python", u"pypy"}) && !name.endsWith(u".lib")
           && !path.contains(u"/include", Qt::CaseInsensitive);
}

void addInterpreter(Tool &tool, const ToolchainIndex &index, const Module &module)
{
    const Clue cached = entry(index, module, u"EXECUTABLE");
    // A project that tries several Pythons looks for each one's library after its interpreter.
    const Origin library = cached ? Origin() : index.search({module.librarySearch}).origin;
    const Search search = index.searchAbove(module.interpreterSearch, library);
    const Clue printed = search && isInterpreter(search.location) ? search.locationClue() : Clue{};
    // Build scripts pass the interpreter under every name, whether or not that module is used.
    const Variable *variable = index.build().setting(cached.name);
    if (!search && variable && variable->type == VariableType::Uninitialized && !tool.parts.isEmpty())
        return;
    const Clue path = isAbsolutePath(cached.value) || !printed ? cached : printed;
    const bool isThatOne = !printed || printed.value == path.value;
    if (!search.hasFailed() || !search.version.isEmpty())
        addPart(tool, Role::Interpreter, path, isThatOne ? search.version : QString());
}

void addDevelopmentFiles(Tool &tool, const ToolchainIndex &index, const Module &module)
{
    const Search search = index.search({module.librarySearch});
    const bool isHeaders = search.location.contains(u"/include", Qt::CaseInsensitive);
    const Clue printed = search && !isInterpreter(search.location) ? search.locationClue() : Clue{};
    // A module reads the version from the headers; a library has it only in its name.
    addPart(tool, Role::Headers, firstOf({entry(index, module, u"INCLUDE_DIR"), isHeaders ? printed : Clue{}}),
            search.version);
    addPart(tool, Role::Library,
            firstOf({entry(index, module, u"LIBRARY"), entry(index, module, u"LIBRARY_RELEASE"),
                     isHeaders ? Clue{} : printed}));
}

/// The Python that is compiled against matters more than one that only runs scripts.
QList<Module> modulesInOrder(const ToolchainIndex &index)
{
    QList<Module> modules(newModules.begin(), newModules.end());
    modules.insert(index.search({oldModules.librarySearch}) ? 0 : modules.size(), oldModules);
    QList<Module> used;
    QList<Module> others;
    for (const Module &module : std::as_const(modules))
        (index.search({module.interpreterSearch}) ? used : others).append(module);
    return used + others;
}

/// The list starts with the implementation, the three numbers of its version and its bits. No more of it is stable.
void takeProperties(Tool &tool, const ToolchainIndex &index, const ToolPart &interpreter)
{
    const Variable *properties =
        index.build().variables.find(u"_%1_INTERPRETER_PROPERTIES"_s.arg(interpreter.name.section(u'_', 0, 0)));
    const QStringList fields = properties ? properties->value.split(u';') : QStringList();
    if (fields.size() < 5)
        return;
    takeVersion(tool, {{}, fields.mid(1, 3).join(u'.'), properties->origin});
    tool.pointerSize = fields.at(4).toInt() / 8;
}

void takeInterpreter(Tool &tool, const ToolchainIndex &index, const ToolPart &part)
{
    takePath(tool, pathOf(part));
    const Search search = index.search({u"PYTHONINTERP", u"PYTHON3", u"PYTHON", u"PYTHON2", u"PYTHONLIBS"});
    takeVersion(tool, {{}, part.version, search.version == part.version ? search.origin : part.origin});
    takeProperties(tool, index, part);
    takeVersion(tool, {{}, versionInPath(part.path), part.origin}, Certainty::Inferred);
}

void addAgreement(Tool &tool)
{
    Origin agreeing;
    bool differs = false;
    for (const ToolPart &part : QList(tool.parts)) {
        if (part.version.isEmpty() || tool.version.isEmpty())
            continue;
        if (releaseOf(part.version) == releaseOf(tool.version)) {
            if (part.role != Role::Interpreter)
                agreeing = part.origin;
        } else if (part.role == Role::Interpreter) {
            addWords(tool, tr("Another interpreter"), {{}, part.version, part.origin});
        } else {
            differs = true;
            addWords(tool, part.role == Role::Headers ? tr("Headers") : tr("Library"),
                     {{}, tr("of Python %1").arg(part.version), part.origin}, Presence::Missing);
        }
    }
    if (agreeing.isValid() && !differs)
        addWords(tool, tr("Headers and library"), {{}, tr("agree"), agreeing});
}

} // namespace

void describePython(Tool &tool, const ToolchainIndex &index)
{
    for (const Module &module : modulesInOrder(index)) {
        addInterpreter(tool, index, module);
        addDevelopmentFiles(tool, index, module);
    }
    keepLatestParts(tool, index);
    if (!tool.parts.isEmpty()) {
        const ToolPart *interpreter = tool.part(Role::Interpreter);
        takeInterpreter(tool, index, ToolPart(interpreter ? *interpreter : tool.parts.first()));
    }
    for (ToolPart &part : tool.parts) {
        if (part.version.isEmpty())
            part.version = versionInPath(part.role == Role::Library ? baseName(part.path) : part.path);
    }
    addAgreement(tool);
    tool.linkedBy =
        index.linkage([](const QString &stem) { return startsWithAny(stem, {u"python2", u"python3", u"python::"}); })
            .targets;

    const Search search = index.search({u"PYTHON3", u"PYTHON", u"PYTHON2", u"PYTHONINTERP", u"PYTHONLIBS"});
    if (search && tool.parts.isEmpty()) {
        takeVersion(tool, search.versionClue());
        cite(tool, search.origin);
    }
    if (const Search files = index.search({oldModules.librarySearch}); files.hasFailed())
        addWords(tool, tr("Not found"), {{}, tr("headers and library"), files.origin}, Presence::Missing);
    const bool isFound = search || (!search.hasFailed() && !tool.parts.isEmpty());
    // Switching bindings off leaves the interpreter in use as a tool.
    settleState(tool, isFound ? Switches{} : switchesFor(index, {u"PYTHON"}),
                {isFound, firstFailure(search, {index.setting({u"PYTHON_EXECUTABLE", u"PYTHON3_EXECUTABLE"})})});
}

} // namespace buildscope::toolchain
