#include "core/diagnose/RuleFamilies.h"

#include "core/input/Knowledge.h"
#include "core/knowledge/Installations.h"
#include "core/model/Pattern.h"
#include "core/model/Version.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope::rules {
namespace {

using Role = ToolPart::Role;

/// A part of one role whose version no part of another role has, with one that it should have matched.
std::optional<std::pair<ToolPart, ToolPart>> unmatchedPython(const QList<ToolPart> &parts, Role role, Role partner)
{
    QList<ToolPart> partners = parts;
    partners.removeIf([&](const ToolPart &part) { return part.role != partner || part.version.isEmpty(); });
    for (const ToolPart &part : parts) {
        const auto differs = [&](const ToolPart &other) { return areDifferentReleases(part.version, other.version); };
        if (part.role == role && !partners.isEmpty() && std::ranges::all_of(partners, differs))
            return std::pair(partners.first(), part);
    }
    return std::nullopt;
}

/// An exception's text may only announce a list.
QString restOfComplaint(const Occurrence &failure)
{
    constexpr qsizetype mostLines = 4;
    const Diagnostic &error = failure.diagnostic;
    QStringList rest;
    for (const LocatedText &line : error.isMessage() ? error.above : error.lines) {
        if (failure.fact.line.origin < line.origin && failure.fact.line.text.endsWith(u':') && rest.size() < mostLines)
            rest.append(line.text);
    }
    return rest.join(u' ');
}

} // namespace

Diagnoses inspectPython(const RunContext &context)
{
    const QList<ToolPart> &parts = context.tool(u"python").parts;
    for (const auto &[role, partner] :
         {std::pair(Role::Library, Role::Interpreter), std::pair(Role::Headers, Role::Interpreter),
          std::pair(Role::Headers, Role::Library)}) {
        const auto pair = unmatchedPython(parts, role, partner);
        if (!pair)
            continue;
        const auto &[first, second] = *pair;
        const QString interpreter = first.role == Role::Interpreter ? first.path : placeholderFor(u"python"_s);
        const bool isOldModule = !first.name.startsWith(u"Python") || first.name == u"PythonInterp";
        return {
            Diagnosis(context,
                      tr("Python %1 and Python %2 are mixed in one build")
                          .arg(releaseOf(first.version), releaseOf(second.version)),
                      Severity::Warning)
                .because(tr("CMake searches for the interpreter, the headers and the library separately, and has "
                            "taken %1 and %2. A module that is built for one version does not load in another.")
                             .arg(describe(first), describe(second)))
                .seenAt({first.origin, second.origin})
                .aboutVariable(first.name)
                .aboutVariable(second.name)
                .aboutPackage(u"Python"_s)
                .advise(
                    tr("Name the interpreter in Python3_EXECUTABLE or PYTHON_EXECUTABLE. With the old modules, also "
                       "set PYTHON_INCLUDE_DIR and PYTHON_LIBRARY to those of Python %1.")
                        .arg(releaseOf(first.version)))
                .set(isOldModule ? u"PYTHON_EXECUTABLE"_s : u"Python3_EXECUTABLE"_s, interpreter)
                .afresh()};
    }
    return {};
}

Explanation refineMissingPythonModule(const Occurrence &missing)
{
    const RunContext &context = missing.context;
    const QString module = missing[u"module"];
    QString interpreter = missing.diagnostic.value(u"interpreter-named", u"path");
    if (interpreter.isEmpty())
        interpreter = context.tool(u"python").path;
    const QString cause = tr("Python is there, but cannot import the module %1: %2").arg(module, missing.quote());
    // A package that lacks its own compiled part was made for another Python. ROS's are made for the system's.
    const bool isForOtherPython = module.contains(u'.');
    if (context.isInConda(interpreter)
        && (isForOtherPython || !context.environment().firstOf({u"colcon", u"catkin"}).isEmpty())) {
        return diagnoseConda(context, interpreter, cause)
            .because(tr("The build ran the environment's interpreter, %1, with modules that are made for another.")
                         .arg(interpreter))
            .aboutTool(u"python"_s);
    }
    if (isForOtherPython) {
        return Diagnosis(context, tr("%1 was built for another version of Python").arg(module.section(u'.', 0, 0)))
            .underRule(u"python-mixed"_s)
            .because(cause)
            .because(tr("The interpreter is %1."), interpreter)
            .advise(tr(
                "Take the other Python's folders off PYTHONPATH, or install the package again for this interpreter."));
    }

    static const QList<QStringList> known = knowledgeTable(u"python-modules"_s);
    const auto row = std::ranges::find(known, module, [](const QStringList &each) { return each.first(); });
    Diagnosis diagnosis(context, tr("The Python module %1 was not found").arg(module));
    diagnosis.because(cause).because(tr("The interpreter is %1."), interpreter).aboutTool(u"python"_s);
    if (!buildEnvironmentOf(interpreter).isEmpty() || (interpreter.isEmpty() && context.environment().has(u"pip")))
        diagnosis.advise(
            tr("pip builds in an environment of its own. Install %1 in yours, and pass --no-build-isolation to pip.")
                .arg(module));
    if (row == known.end()) {
        return diagnosis.advise(
            tr("Install %1 for the interpreter that the build uses. The project's requirements say which "
               "distribution has it. If it is the project's own, put its folder on PYTHONPATH.")
                .arg(module));
    }
    return diagnosis.advise(QList<Advice>{
        {tr("Install the module for the interpreter that the build uses."),
         {{{interpreter.isEmpty() ? u"python3"_s : interpreter, u"-m"_s, u"pip"_s, u"install"_s, row->last()}}},
         {},
         true}});
}

Explanation refineFailedScript(const Occurrence &failure)
{
    // Above an error that CMake words itself, a complaint counts only if that command took the script's output.
    const Diagnostic &error = failure.diagnostic;
    const QString command = error.stack.value(0).command.toLower();
    if (error.isMessage() && !error.stack.isEmpty()
        && !isOneOf(command, {u"message", u"execute_process", u"string", u"list", u"math"}))
        return {};
    QString script;
    for (const Fact &frame : error.factsOf(u"script-line")) {
        if (frame.line.origin < failure.fact.line.origin
            && (script.isEmpty() || frame[u"file"].contains(u"/lib/python") == script.contains(u"/lib/python")
                || script.contains(u"/lib/python")))
            script = frame[u"file"] + u':' + frame[u"line"];
    }
    Diagnosis failed = failure.described();
    failed.because(tr("It goes on: %1"), quoted(restOfComplaint(failure)));
    failed.because(tr("It stopped at %1."), script).because(tr("CMake then says: %1"), quoted(error.text));
    // A script that a step runs is a part of the build.
    if (!error.isMessage() && !error.tool.isEmpty())
        failed.underRule(u"build-failed"_s);
    return failed.advise(
        script.isEmpty()
            ? tr("Run that program by hand with the same arguments, and correct what it complains of.")
            : tr("Correct %1, or run it with the versions of Python and its modules that the project asks for.")
                  .arg(script));
}

} // namespace buildscope::rules
