#include "core/diagnose/RuleFamilies.h"

#include "core/diagnose/NamedPackage.h"
#include "core/diagnose/Phrases.h"
#include "core/diagnose/PythonParts.h"
#include "core/diagnose/Remedies.h"
#include "core/knowledge/KnownPackages.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

namespace buildscope::rules {
namespace {

Diagnosis diagnoseProgram(const Scene &scene, const QString &program, const QString &variable, const QString &cause)
{
    Diagnosis missing(scene, tr("The program %1 was not found").arg(program));
    missing.because(cause).aboutVariable(variable).aboutPackage(program).fix(
        tr("Install %1 and make sure that it is on PATH.").arg(program));
    adviseInstalling(missing, program);
    if (variable.isEmpty())
        return missing;
    return missing.fix(tr("Or give its full path in %1.").arg(variable))
        .configure({{variable, u"/path/to/"_s + (knownPackage(program) ? program.toLower() : program)}});
}

/// What a shell, make or cmd.exe could not start.
QString unstartedProgram(const QString &text)
{
    static const QRegularExpression byMake(uR"(make(?:\[\d+\])?: (?!\*)([^\s:]++): No such file)"_s);
    for (const QString &marker : {u": not found"_s, u": command not found"_s, u": Command not found"_s,
                                  u" is not recognized as an internal"_s}) {
        if (text.contains(marker))
            return valueBefore(text, marker);
    }
    return text.contains(u"No such file") ? byMake.match(text).captured(1) : QString();
}

/// When execute_process() fails, the shell's complaint stands just above CMake's, or inside it.
QString shellOutputOf(const Complaint &complaint, const Scene &scene)
{
    if (complaint.isStep || complaint.says({u"sh: "}))
        return complaint.text;
    const QString above = scene.textAbove(complaint.origin, 1);
    return above.contains(u"sh: ") ? above : QString();
}

/// Only a program is missing, and no header or library with it.
bool lacksOnlyProgram(const QString &name, const QStringList &missing)
{
    return !containsAny(missing.join(u' '), {u"INCLUDE", u"LIB", u"Development"})
           && (isKnownProgram(name) || !missing.filter(u"_EXECUTABLE"_s).isEmpty());
}

} // namespace

Explanation explainMissingProgram(const Complaint &complaint, const Scene &scene)
{
    const QString &text = complaint.text;
    if (complaint.says({u"using the following names:"})) {
        const QString names = text.section(u':', 1).trimmed();
        const QString variable = valueAfter(text, u"Could not find");
        return diagnoseProgram(scene, names.section(u',', 0, 0), variable,
                               tr("The project requires %1, and looked for %2.").arg(variable, names));
    }
    if (complaint.says({u"unable to find a build program"})
        || (complaint.says({u"Running '"}) && complaint.says({u"failed with"}))) {
        const QString make = complaint.says({u"MinGW Makefiles"}) ? u"mingw32-make"_s : u"make"_s;
        return diagnoseProgram(scene, text.contains(u"ninja", Qt::CaseInsensitive) ? u"ninja"_s : make,
                               u"CMAKE_MAKE_PROGRAM"_s,
                               tr("The generator needs it to build anything, even CMake's tests."));
    }
    if (const QString interpreter = valueAfter(text, u"Cannot run the interpreter"); !interpreter.isEmpty()) {
        return diagnoseProgram(scene, u"Python"_s, interpreterVariable(valueAfter(text, u"Could NOT find")),
                               tr("CMake tried %1, and cannot run it.").arg(interpreter));
    }
    if (const QString name = valueAfter(text, u"Could NOT find"); !name.isEmpty()) {
        const QStringList missing = missingPartsIn(complaint.text);
        if (!lacksOnlyProgram(name, missing))
            return {};
        const QString variable = missing.filter(u"_EXECUTABLE"_s).value(0);
        // A library's program stands in the middle: Protobuf_PROTOC_EXECUTABLE.
        const QString part = variable.section(u'_', 1, -2).toLower();
        return diagnoseProgram(scene, variable.count(u'_') == 2 && !isKnownProgram(name) ? part : name, variable,
                               tr("The project requires it. CMake says: %1").arg(quoted(text)));
    }
    if (const QString program = unstartedProgram(shellOutputOf(complaint, scene)); !program.isEmpty()) {
        const bool isVariable = program.endsWith(u"-NOTFOUND");
        return diagnoseProgram(scene, isVariable ? program.section(u'_', 0, 0).toLower() : baseName(program),
                               isVariable ? program.section(u'-', 0, -2) : QString(),
                               tr("The build runs %1, and there is no such command.").arg(program));
    }
    const QString name = packageBehind(complaint, scene);
    if (!isKnownProgram(name))
        return {};
    return diagnoseProgram(scene, name, {}, tr("The project says: %1").arg(quoted(text)));
}

} // namespace buildscope::rules
