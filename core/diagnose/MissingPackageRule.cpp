#include "core/diagnose/RuleFamilies.h"

#include "core/diagnose/NamedPackage.h"
#include "core/diagnose/Phrases.h"
#include "core/diagnose/PythonParts.h"
#include "core/diagnose/Remedies.h"
#include "core/knowledge/KnownPackages.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope::rules {
namespace {

Diagnosis diagnosePackage(const Scene &scene, const QString &name, const QString &cause, const QString &pointer = {})
{
    Diagnosis missing(scene, tr("The required package %1 was not found").arg(name));
    missing.because(cause);
    return adviseProviding(missing, name, pointer).fix(tr("Or switch off the feature that needs it."));
}

Diagnosis diagnoseModuleSearch(const Complaint &complaint, const Scene &scene, const QString &name)
{
    QStringList missing = missingPartsIn(complaint.text);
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
