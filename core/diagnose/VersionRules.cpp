#include "core/diagnose/RuleFamilies.h"

#include "core/diagnose/Phrases.h"
#include "core/diagnose/PythonParts.h"
#include "core/input/Knowledge.h"
#include "core/knowledge/KnownPackages.h"
#include "core/knowledge/Sentences.h"
#include "core/model/ForeignPath.h"
#include "core/model/Language.h"
#include "core/model/Pattern.h"
#include "core/model/Version.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope::rules {
namespace {

Diagnosis diagnoseOldCMake(const Scene &scene, const QString &title, const QString &needed)
{
    const QString newest = needed.isEmpty() ? u"cmake"_s : u"'cmake>=%1'"_s.arg(versionOf(needed).toString());
    return Diagnosis(scene, title)
        .fix(needed.isEmpty() ? tr("Install a newer CMake and put it first on PATH.")
                              : tr("Install a newer CMake, %1 or later, and put it first on PATH.").arg(needed))
        .command(u"python3 -m pip install --upgrade "_s + newest)
        .command(u"conda install -c conda-forge "_s + newest)
        .configureAfresh();
}

/// What an old CMake lacks shows as a missing library, package, dialect or command.
Explanation diagnoseMissingFeature(const QString &text, const Scene &scene)
{
    static const QList<QStringList> features = knowledgeTable(u"cmake-features"_s);
    const QVersionNumber running = versionOf(scene.cmakeVersion());
    for (const QStringList &row : features) {
        const QVersionNumber since = versionOf(row.at(1));

        const bool isOlder = running.isNull() ? row.at(2) == u"yes" : running < since;
        if (!isOlder || !text.contains(row.at(0)))
            continue;
        return diagnoseOldCMake(scene, tr("This CMake is too old for %1").arg(row.at(3)), row.at(1))
            .because(tr("That needs CMake %1 or newer.").arg(row.at(1)))
            .because(tr("This is CMake %1."), scene.cmakeVersion())
            .because(tr("The complaint about %1 is only how that shows; nothing else has to be installed.")
                         .arg(quoted(row.at(0))))
            .guessed(running.isNull());
    }
    return {};
}

/// With an old toolkit, these signs of an old CMake mean something else.
bool isAboutOldCuda(const Complaint &complaint, const Scene &scene)
{
    const QVersionNumber cuda = versionOf(scene.cudaVersion());
    return !cuda.isNull()
           && ((complaint.says({u"dialect \"CUDA17"}) && cuda < QVersionNumber(11))
               || (complaint.says({u"cublas_device"}) && cuda < QVersionNumber(9, 2)));
}

Diagnosis diagnoseUnsuitable(const Scene &scene, const QString &name, const QString &found, const QString &wanted,
                             const Definition &pointer)
{
    const bool isTooOld = !found.isEmpty() && (wanted.isEmpty() || versionOf(found) <= versionOf(wanted));
    const QString title =
        isTooOld ? tr("%1 is too old for the project") : tr("%1 is not the version that the project needs");
    return Diagnosis(scene, title.arg((name + u' ' + found).trimmed()))
        .because(tr("The project asks for version %1."), wanted)
        .because(tr("Either no such version is installed, or CMake comes upon this copy first."))
        .fix(tr("Upgrade %1, or point CMake at a copy that will do with %2.").arg(name, pointer.name))
        .aboutPackage(name)
        .configureAfresh({pointer});
}

/// What makes a find module take another copy.
Definition pointerTo(const QString &name)
{
    if (properName(name) == u"Python")
        return {interpreterVariable(name), u"/path/to/python"_s};
    return {name + u"_ROOT"_s, u"/path/to/"_s + name};
}

/// FindPython passes over what has another version, and then calls it missing.
Diagnosis diagnosePassedOver(const QString &text, const Scene &scene)
{
    const QString name = valueAfter(text, u"Could NOT find");
    const QString path =
        valueAfter(text, {u"version for the interpreter", u"version for the library", u"version for the directory"});
    const Package *package = packageNamed(scene, name);
    QString wanted =
        valueAfter(text, {u"is at least version", u"is exact version", u"required is", u"is version range"});
    if (wanted.isEmpty() && package)
        wanted = package->requestedVersion;
    return diagnoseUnsuitable(scene, name, firstVersionIn(baseName(path)), wanted, pointerTo(name))
        .because(tr("CMake passed over %1, which has the wrong version."), path);
}

Explanation diagnoseUnsuitablePackage(const QString &text, const Scene &scene)
{
    const QString wanted =
        valueAfter(text, {u"required is at least", u"exact version", u"required range is", u"requested version"});
    if (const QString found = valueAfter(text, u"Found unsuitable version"); !versionOf(found).isNull()) {
        const QString name = valueAfter(text, u"Could NOT find");
        return diagnoseUnsuitable(scene, name, found, wanted, pointerTo(name))
            .because(tr("It is at %1."), valueAfter(text, u"(found"));
    }
    if (text.contains(u"Wrong version for the") && text.contains(u"Could NOT find"))
        return diagnosePassedOver(text, scene);
    if (!text.contains(u"considered but not accepted"))
        return {};
    const QString name = valueAfter(text, u"for package");
    return diagnoseUnsuitable(scene, name, valuesAfter(text, {u", version:"}).join(u'/'), wanted,
                              {name + u"_DIR"_s, u"/path/to/%1/lib/cmake/%1"_s.arg(name)})
        .because(tr("It is described by %1."), valueAfter(text, u"not accepted:"));
}

/// A project can let the search fail quietly, and then stop in its own words.
Explanation diagnoseEarlierRejection(const Complaint &complaint, const Scene &scene)
{
    for (const LocatedText &line : scene.statements()) {
        if (complaint.isStep || line.origin >= complaint.origin)
            break;
        if (!containsAny(line.text, {u"unsuitable version", u"but not accepted"})
            || !mentions(complaint.text, valueAfter(line.text, {u"Could NOT find", u"for package"})))
            continue;
        if (Explanation rejected = diagnoseUnsuitablePackage(line.text, scene))
            return rejected->because(tr("The project then says: %1").arg(quoted(complaint.text))).seenAt(line.origin);
    }
    return {};
}

Explanation diagnoseMissingDialect(const Complaint &complaint, const Scene &scene)
{
    QString dialect = valueAfter(complaint.text, {u"requires the language dialect", u"The compiler feature"});
    if (const QString flag =
            valueAfter(complaint.text, {u"unrecognized command line option", u"unrecognized command-line option"});
        flag.startsWith(u"-std="))
        dialect = flag;
    if (complaint.says({u"is not defined for option 'std'"}))
        dialect = u"CUDA "_s + valueAfter(complaint.text, u"Value");
    if (dialect.isEmpty())
        return {};
    const QString language = dialect.startsWith(u"CUDA", Qt::CaseInsensitive) ? u"CUDA"_s : u"CXX"_s;
    const LoggedCompiler compiler = scene.compiler(language);
    return Diagnosis(scene, tr("The compiler is too old for %1").arg(dialect))
        .because(tr("The project needs this edition of the language, which the compiler does not know."))
        .because(tr("The compiler is %1."), compilerName(compiler.id, compiler.version))
        .aboutTool(language.toLower())
        .fix(tr("Install a newer compiler and name it. If the compiler is recent, upgrade CMake instead."))
        .configureAfresh({{compilerVariable(language), u"/path/to/newer/compiler"_s}});
}

/// "version >= 11.8 is needed", "3.3.7 found, 3.4 required", "requires version 3, but only version 2.7 was found".
bool comparesVersions(const QString &text)
{
    static const QRegularExpression comparison(
        uR"((?:must be|version|\d\.\d.{0,80}?) ?>= ?v?\d|\d\.\d.{0,80}? found.{0,80}?\d\.\d.{0,20}? (?:required|needed))"
        uR"(|(?:require|need).{0,80}?\d.{0,80}? but .{0,80}?(?:\d\.\d.{0,20}? found|found .{0,20}?\d\.\d))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return text.left(400).contains(comparison);
}

/// A project's own wording: "GCC 9 or newer is required". It says the same of what it did not find at all.
bool demandsNewerVersion(const Complaint &complaint, const Scene &scene)
{
    const QString &text = complaint.text;
    const LoggedPackage *missed = scene.run().lastMissedBy(complaint.origin);
    if (complaint.isStep || std::ranges::none_of(text, [](QChar c) { return c.isDigit(); })
        || saysAny(text, {u"not find", u"not found", u"not be found"})
        || (missed && missed->version.isEmpty() && mentions(text, missed->name)))
        return false;
    return saysAny(text, {u"too old", u"or newer", u"or higher", u"or later", u"or above", u"or greater",
                          u"must be at least", u"requires at least", u"needs at least", u"but version of",
                          u"minimum required version", u"of the supported versions"})
           || (complaint.isProjectsOwn && comparesVersions(text));
}

} // namespace

Explanation explainPolicyVersion(const Complaint &complaint, const Scene &scene)
{
    const bool isMinimum = complaint.says({u"Compatibility with CMake <"}) && complaint.says({u"has been removed"});
    if (!isMinimum && !complaint.says({u"may not be set to OLD"}))
        return {};
    const QString file = complaint.stack.value(0).file;
    const QString pip = u"python3 -m pip install 'cmake<4'"_s;
    if (!isMinimum) {
        const QString policy = valueAfter(complaint.text, u"Policy");
        return Diagnosis(scene, tr("CMake 4 no longer has the old behaviour of policy %1").arg(policy))
            .because(tr("%1 sets the policy to OLD."), file)
            .because(
                tr("CMake 4 removed the OLD behaviour of all policies from before 3.5. pip often brings in CMake 4 "
                   "unasked."))
            .fix(tr("Use CMake 3.x, or a newer release of that code. CMAKE_POLICY_VERSION_MINIMUM does not help here."))
            .command(pip);
    }
    const QString version = firstVersionIn(complaint.text);
    return Diagnosis(scene, tr("CMake 4 refuses code that was written for a CMake older than %1").arg(version))
        .because(tr("%1 names such a version in cmake_minimum_required."), file)
        .because(tr("CMake 4 no longer imitates those versions. pip often brings in CMake 4 unasked."))
        .fix(tr("Tell CMake to try anyway; a nested configure takes CMAKE_POLICY_VERSION_MINIMUM only from the "
                "environment. Or use CMake 3.x, or a newer release of that code."))
        .configure({{u"CMAKE_POLICY_VERSION_MINIMUM"_s, version}})
        .command(pip);
}

Explanation explainCMakeVersion(const Complaint &complaint, const Scene &scene)
{
    const QString &text = complaint.text;
    static const QRegularExpression demand(
        uR"(\bCMake (?:version )?(\d[\d.]{2,20})\S{0,20} or (?:higher|newer|later))"_s);
    if (const QString needed = text.contains(u"CMake ") ? firstVersionIn(demand.match(text).captured(1)) : QString();
        !needed.isEmpty()) {
        const QString running = valueAfter(text, u"You are running version");
        return diagnoseOldCMake(scene, tr("The project needs CMake %1 or newer").arg(needed), needed)
            .because(tr("This is CMake %1."), running.isEmpty() ? scene.cmakeVersion() : running)
            .because(tr("A distribution's CMake is often older than the projects that are built with it."));
    }
    if (complaint.says({u"is not known to this version of CMake"})) {
        return diagnoseOldCMake(scene, tr("This CMake is too old for the project"), {})
            .because(tr("CMake says: %1").arg(quoted(text)))
            .because(tr("This is CMake %1."), scene.cmakeVersion());
    }
    return isAboutOldCuda(complaint, scene) ? Explanation() : diagnoseMissingFeature(text, scene);
}

Diagnoses inspectCMakeVersion(const Scene &scene)
{
    // FindCUDA added it to the cuBLAS libraries up to 3.12.1, so every user of cuBLAS links it.
    const QString variable = u"CUDA_cublas_device_LIBRARY"_s;
    const QString node = variable + u"-NOTFOUND"_s;
    if (!scene.failures().isEmpty() || !scene.build().graph.find(node))
        return {};
    Explanation old = diagnoseMissingFeature(variable, scene);
    return old ? Diagnoses{old->aboutVariable(variable).aboutNodes({node})} : Diagnoses();
}

Explanation explainVersionTooOld(const Complaint &complaint, const Scene &scene)
{
    if (Explanation package = diagnoseUnsuitablePackage(complaint.text, scene))
        return package;
    if (Explanation rejected = diagnoseEarlierRejection(complaint, scene))
        return rejected;
    if (Explanation dialect = diagnoseMissingDialect(complaint, scene))
        return dialect;
    const LocatedText *module =
        complaint.says({u"required package"}) ? scene.statementWith({u"but version of"}) : nullptr;
    if (!module && !demandsNewerVersion(complaint, scene))
        return {};
    const QString demand = module ? module->text : complaint.text;
    const LoggedCompiler compiler = scene.hostCompiler();
    const bool isOfCompiler = containsAny(demand, {u"gcc", u"g++", u"clang", u"compiler"}, Qt::CaseInsensitive);
    return Diagnosis(scene, tr("A version is too old: %1").arg(elided(demand, 80)))
        .because(tr("The project says: %1").arg(quoted(demand)))
        .because(tr("The compiler is %1."), isOfCompiler ? compilerName(compiler.id, compiler.version) : QString())
        .because(tr("CUDA is %1."), mentions(demand, u"CUDA") ? scene.cudaVersion() : QString())
        .seenAt(module ? module->origin : Origin())
        .fix(tr("Upgrade what the message names. If a newer copy is installed, point CMake at it."))
        .configureAfresh();
}

} // namespace buildscope::rules
