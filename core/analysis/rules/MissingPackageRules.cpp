#include "core/analysis/rules/RuleFamilies.h"

#include "core/analysis/rules/Phrases.h"
#include "core/analysis/rules/PythonParts.h"
#include "core/analysis/rules/Remedies.h"
#include "core/knowledge/KnownPackages.h"
#include "core/knowledge/Sentences.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <algorithm>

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

QStringList missingParts(const Complaint &complaint)
{
    return textBetween(complaint.text, u"(missing:", u")").split(u' ', Qt::SkipEmptyParts);
}

/// Only a program is missing, and no header or library with it.
bool lacksOnlyProgram(const QString &name, const QStringList &missing)
{
    return !containsAny(missing.join(u' '), {u"INCLUDE", u"LIB", u"Development"})
           && (isKnownProgram(name) || !missing.filter(u"_EXECUTABLE"_s).isEmpty());
}

/// The package that an error in a project's own words is about: one that the run missed, or else one that is known.
QString packageBehind(const Complaint &complaint, const Scene &scene)
{
    if (complaint.isStep || (!complaint.stack.isEmpty() && complaint.stack.first().command.toLower() != u"message"))
        return {};
    const QList<LoggedPackage> &logged = scene.run().packages;
    const auto missed = std::find_if(logged.rbegin(), logged.rend(), [&](const LoggedPackage &package) {
        return !package.found && package.origin < complaint.origin
               && (mentions(complaint.text, package.name) || mentions(complaint.text, properName(package.name)));
    });
    if (missed != logged.rend())
        return missed->name;
    if (!saysMissing(complaint.text))
        return {};
    for (const QString &word : wordsOf(complaint.text.left(400))) {
        const Package *package = packageNamed(scene, word);
        if (word.size() > 2 && (package ? package->state != Presence::Found : knownPackage(word) != nullptr))
            return word;
    }
    return complaint.isProjectsOwn ? nameSoughtIn(complaint.text) : QString();
}

Diagnosis diagnosePackage(const Scene &scene, const QString &name, const QString &cause, const QString &pointer = {})
{
    Diagnosis missing(scene, tr("The required package %1 was not found").arg(name));
    missing.because(cause);
    return adviseProviding(missing, name, pointer).fix(tr("Or switch off the feature that needs it."));
}

Diagnosis diagnoseModuleSearch(const Complaint &complaint, const Scene &scene, const QString &name)
{
    QStringList missing = missingParts(complaint);
    // FindMPI and FindOpenMP report the details for each language, just above.
    for (const LoggedPackage &package : scene.run().packages) {
        if (!package.found && withoutLanguage(package.name) == name)
            missing += package.missing;
    }
    missing.removeDuplicates();
    const QString version = valueAfter(complaint.text, {u"(found version", u"(found suitable version"});
    Diagnosis result =
        diagnosePackage(scene, withoutLanguage(name),
                        !complaint.says({u"(missing:"}) ? tr("The message is: %1").arg(quoted(complaint.text))
                                                        : tr("CMake's search for it failed."));
    const bool lacksOnlyTest =
        !missing.filter(u"_WORKS"_s).isEmpty() && !containsAny(missing.join(u' '), {u"LIB", u"_DIR"});
    result.because(tr("What is missing: %1."), listed(missing, 8));
    if (lacksOnlyTest)
        result.because(tr("It is installed, but does not work with this compiler or these flags."));
    else
        result.because(tr("A part of version %1 is there, so the rest is not installed or lies elsewhere."), version);
    const QList<Probe> &probes = scene.build().probes;
    const auto test = std::ranges::find_if(
        probes, [&](const Probe &probe) { return !probe.cause.isEmpty() && mentions(probe.variable, name); });
    if (test != probes.end())
        result.because(tr("Its test program did not build: %1").arg(quoted(test->cause)))
            .seenAt({complaint.origin, test->origin});
    else if (!missing.filter(u"_WORKS"_s).isEmpty())
        result.because(tr("CMakeConfigureLog.yaml or CMakeError.log tells why its test program did not build."));
    if (properName(name) == u"CUDA")
        result.because(tr("CMake looks for the toolkit around its nvcc, %1."), scene.compiler(u"CUDA"_s).path);
    result.seenAt(complaint.origin);
    for (const QString &variable : missing.mid(0, mostEvidence))
        result.aboutVariable(variable);
    return result;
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
        return diagnoseProgram(scene, text.contains(u"ninja", Qt::CaseInsensitive) ? u"ninja"_s : u"make"_s,
                               u"CMAKE_MAKE_PROGRAM"_s,
                               tr("The generator needs it to build anything, even CMake's tests."));
    }
    if (const QString interpreter = valueAfter(text, u"Cannot run the interpreter"); !interpreter.isEmpty()) {
        return diagnoseProgram(scene, u"Python"_s, interpreterVariable(valueAfter(text, u"Could NOT find")),
                               tr("CMake tried %1, and cannot run it.").arg(interpreter));
    }
    if (const QString name = valueAfter(text, u"Could NOT find"); !name.isEmpty()) {
        const QStringList missing = missingParts(complaint);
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

Explanation explainMissingPackage(const Complaint &complaint, const Scene &scene)
{
    const QString &text = complaint.text;
    if (Explanation python = diagnoseMissingPythonPart(text, scene))
        return python;
    if (const QString name = valueAfter(text, {u"configuration file provided by", u"Could not find module Find"});
        !name.isEmpty()) {
        return diagnosePackage(scene, name,
                               tr("No %1Config.cmake or %2-config.cmake lies in a folder that CMake searches.")
                                   .arg(name, name.toLower()),
                               name + u"_DIR"_s)
            .because(tr("It is a dependency of %1."), complaint.dependency())
            .seenAt(complaint.origin)
            .aboutVariable(name + u"_DIR"_s);
    }
    if (const QString name = valueAfter(text, u"Could NOT find"); !name.isEmpty())
        return diagnoseModuleSearch(complaint, scene, name);
    if (complaint.says(
            {u"required package was not found", u"required packages were not found", u"None of the required"})) {
        const LoggedPackage *missed = scene.run().lastMissedBy(complaint.origin);
        const QString named = valueAfter(text, {u"found: -", u"None of the required"});
        const QString name = named.isEmpty() && missed ? missed->name : named;
        return diagnosePackage(scene, name,
                               tr("pkg-config has no %1.pc in its folders or in PKG_CONFIG_PATH.").arg(name));
    }

    if (complaint.says({u"Could not find nvcc", u"Could not find `nvcc`", u"Specify CUDA_TOOLKIT_ROOT_DIR"}))
        return diagnosePackage(scene, u"CUDAToolkit"_s, tr("CMake says: %1").arg(quoted(text)));
    if (complaint.says({u"does not contain the HIP runtime"}))
        return diagnosePackage(scene, u"HIP"_s, tr("CMake says: %1").arg(quoted(text)));

    const QString name =
        complaint.says({u"_FOUND to FALSE"}) ? valueAfter(text, u"so package") : packageBehind(complaint, scene);
    if (name.isEmpty())
        return diagnoseMissingModule(scene.textAbove(complaint.origin, 1), scene);
    const Package *package = packageNamed(scene, name);
    return diagnosePackage(scene, name, tr("The project says: %1").arg(quoted(text)))
        .seenAt(complaint.origin)
        .seenAt(package ? package->evidence : Evidence());
}

Diagnoses inspectInstalledPackages(const Scene &scene)
{
    Diagnoses diagnoses;
    for (const Package &package : scene.worstPackages()) {
        if (package.impact != Impact::Unknown || !scene.build().disk.installedAt.contains(package.name))
            continue;
        Diagnosis overlooked(scene, tr("%1 is installed, but the build did not find it").arg(package.name),
                             Severity::Note);
        diagnoses.append(adviseProviding(overlooked.because(package.reason).seenAt(package.evidence), package.name));
    }
    return diagnoses;
}

} // namespace buildscope::rules
