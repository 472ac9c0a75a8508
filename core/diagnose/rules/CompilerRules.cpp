#include "core/diagnose/RuleFamilies.h"

#include "core/model/ForeignPath.h"
#include "core/model/Language.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"
#include "core/remedy/Installing.h"

#include <QHash>

#include <algorithm>

namespace buildscope::rules {
namespace {

Diagnosis &adviseCompiler(Diagnosis &diagnosis, const QString &language)
{
    const RunContext &context = diagnosis.context();
    const QString variable = compilerVariable(language);
    const QString pointers = tr("give its full path in %1 or in the environment variable %2, or put it on PATH.")
                                 .arg(variable, compilerEnvironmentVariable(language));
    if (language == u"CUDA") {
        const bool hasToolkit = context.has(u"cuda") || context.build().disk.installedAt.contains(u"CUDA"_s);
        diagnosis.because(hasToolkit ? tr("The toolkit is there, but CMake looks for the compiler separately, and %1 "
                                          "is not on PATH.")
                                           .arg(context.likelyNvcc())
                                     : tr("Either the CUDA toolkit is not installed, or its nvcc is not on PATH."));
        diagnosis.advise(tr("CMake needs nvcc: %1").arg(pointers)).set(variable, context.likelyNvcc()).afresh();
        return hasToolkit ? diagnosis : diagnosis.advise(adviceToInstall(u"CUDA"_s, context));
    }
    if (language == u"HIP")
        return diagnosis.advise(tr("CMake needs ROCm's clang++: %1").arg(pointers))
            .set(variable, u"/opt/rocm/llvm/bin/clang++"_s)
            .afresh();
    const bool isCOrCxx = isOneOf(language, {u"C", u"CXX"});
    if (isCOrCxx && context.environment().has(u"windows")) {
        return diagnosis.advise(
            tr("Install the Visual Studio Build Tools with “Desktop development with C++”, and run CMake from a "
               "Developer Command Prompt (x64 Native Tools)."));
    }
    return diagnosis.advise(adviceToInstall(isCOrCxx ? u"C++ compiler"_s : language, context))
        .advise(tr("If it is installed already, %1").arg(pointers))
        .set(variable, placeholderFor(u"compiler"_s))
        .afresh();
}

Diagnosis diagnoseNoCompiler(const RunContext &context, const QString &language, const QString &cause)
{
    Diagnosis missing(context, tr("No %1 compiler was found").arg(languageName(language)));
    return adviseCompiler(missing.keyed({language}).because(cause).aboutTool(language.toLower()), language);
}

QString languageOfSetting(const QString &name)
{
    for (const QString &language : {u"CUDA"_s, u"HIP"_s}) {
        if (name.contains(language))
            return language;
    }
    return QHash<QString, QString>{{u"CC"_s, u"C"_s}, {u"FC"_s, u"Fortran"_s}}.value(name, name);
}

Diagnosis diagnoseWrongSetting(const RunContext &context, const QString &name, const QString &value)
{
    const QString language = name.startsWith(u"CMAKE_") ? name.section(u'_', 1, 1) : languageOfSetting(name);
    QString cause = tr("%1 is set to %2, which does not exist or is not on PATH.").arg(name, quoted(value));
    if (containsAny(value, {u"$", u"%", u"~"}))
        cause += u' ' + tr("The shell did not expand that value.");
    if (!name.contains(u"HOST"))
        return diagnoseNoCompiler(context, language, cause).aboutVariable(name);
    return Diagnosis(context, tr("The host compiler in %1 was not found").arg(name))
        .keyed({name})
        .because(cause)
        .aboutTool(u"cuda"_s)
        .advise(tr("Correct or unset %1.").arg(name));
}

/// Where the cache says that an enabled language has no compiler or, without a cache, the record of probes does. That
/// record outlives a cure. check_language() leaves a bare NOTFOUND, which is harmless.
Origin failedCompilerSearch(const QString &language, const RunContext &context)
{
    const Build &build = context.build();
    const QString notFound = compilerVariable(language) + u"-NOTFOUND"_s;
    if (build.hasCache) {
        const Variable *entry = build.variables.find(compilerVariable(language));
        const bool hasFailed = entry && entry->value == notFound && (language != u"CUDA" || context.has(u"cuda"));
        return hasFailed ? entry->origin : Origin();
    }
    const auto probe = std::ranges::find(build.probes, languageVariable(language, u"COMPILER_ID"), &Probe::variable);
    return probe != build.probes.end() && probe->output.contains(notFound) ? probe->origin : Origin();
}

} // namespace

Explanation refineMissingCompiler(const Occurrence &missing)
{
    const RunContext &context = missing.context;
    const QString language = missing[u"language"];
    const QString setting = missing[u"setting"];
    const QString value = missing[u"value"];
    // What the command line has just named is a wrong path, not a remembered one.
    if (setting.startsWith(u"CMAKE_") && isAbsolutePath(value) && !context.run().options.find(setting))
        return diagnoseGoneTool(context, value, setting).aboutTool(setting.section(u'_', 1, 1).toLower());
    if (!setting.isEmpty())
        return diagnoseWrongSetting(context, setting, value);
    // With no nvcc to run, some versions of CMake complain about something else instead.
    const QString disguise = missing[u"disguise"];
    if (disguise == u"possible" && context.compiler(language).id != u"unknown")
        return {};
    if (disguise.isEmpty())
        return diagnoseNoCompiler(
            context, language,
            tr("The project enables the language %1, and CMake has no %2.").arg(language, compilerVariable(language)));
    return diagnoseNoCompiler(context, language,
                              tr("CMake could not run nvcc, and its complaint is only a consequence."))
        .because(tr("It tried %1."), context.compiler(language).path);
}

Diagnoses inspectCompilerNotFound(const RunContext &context)
{
    if (!context.build().runs.isEmpty())
        return {};
    // Fortran and assemblers are often optional.
    Diagnoses diagnoses;
    for (const QString &language : {u"C"_s, u"CXX"_s, u"CUDA"_s}) {
        const Origin origin = failedCompilerSearch(language, context);
        if (!origin.isValid())
            continue;
        const QString variable = compilerVariable(language);
        const QString cause = tr("The project enabled the language, and %1 is NOTFOUND.").arg(variable);
        diagnoses.append(diagnoseNoCompiler(context, language, cause).seenAt(origin).aboutVariable(variable).guessed());
    }
    return diagnoses;
}

Explanation refineFailedCompilerTest(const Occurrence &test)
{
    const RunContext &context = test.context;
    const Diagnostic &error = test.diagnostic;
    const QString named = error.value(test.fact.kind, u"language");
    const QString language = named == u"C++" || named.isEmpty() ? u"CXX"_s : named;
    const QString compiler = error.value(test.fact.kind, u"compiler");
    const QString flags = languageVariable(language, u"FLAGS");
    Diagnosis broken(context, tr("The %1 compiler cannot build a trivial program").arg(languageName(language)));
    broken.keyed({language})
        .because(tr("The compiler is %1."), compiler)
        .because(error.reason.text.isEmpty() ? tr("CMake says: %1").arg(quoted(error.text))
                                             : tr("It says: %1").arg(quoted(error.reason.text)))
        .because(tr("The flags are %1."), context.value(flags))
        .seenAt(error.reason.origin)
        .aboutTool(language.toLower());
    if (const Fact *fault = error.fact(u"compiler-test-fault"))
        return broken.because((*fault)[u"cause"]).advise((*fault)[u"advice"]);
    return broken
        .advise(
            tr("Correct what the compiler complains of, which is usually a flag in %1, CFLAGS or LDFLAGS, or a missing linker, SDK or C library. Then start with a new cache.")
                .arg(flags))
        .afresh()
        .advise(tr("If this is not the compiler that you meant, name another."))
        .set(compilerVariable(language), placeholderFor(u"compiler"_s))
        .afresh();
}

Diagnoses inspectCompilerCache(const RunContext &context)
{
    Diagnoses diagnoses;
    for (const Package &package : context.build().packages) {
        if (!package.request || package.state != Presence::Missing || !package.name.endsWith(u"ccache"))
            continue;
        Diagnosis absent(context, tr("%1 is asked for but not installed").arg(package.name), Severity::Note);
        absent
            .because(tr("%1 is %2. Without it the result is the same, but rebuilds take longer.")
                         .arg(package.request->name, package.request->value))
            .aboutVariable(package.request->name)
            .seenAt(package.evidence)
            .aboutPackage(package.name)
            .keyed({package.name});
        diagnoses.append(absent.advise(adviceToInstall(package.name, context)));
    }
    for (const QString &language : {u"C"_s, u"CXX"_s, u"CUDA"_s}) {
        const QString path = context.value(compilerVariable(language));
        const QString real = context.realPath(path);
        if (real == path || !real.endsWith(u"ccache"))
            continue;
        diagnoses.append(
            Diagnosis(context, tr("The %1 compiler is really %2").arg(languageName(language), baseName(real)),
                      Severity::Note)
                .because(tr("%1 is a link to %2, which runs the next compiler of that name on PATH.").arg(path, real))
                .because(language == u"CUDA" ? tr("CMake may then look for the toolkit beside the link.") : QString())
                .aboutVariable(compilerVariable(language))
                .aboutTool(language.toLower())
                .advise(tr("To keep the compiler fixed, name the real one and use the cache as a launcher."))
                .set(compilerVariable(language), placeholderFor(baseName(path)))
                .set(compilerVariable(language) + u"_LAUNCHER"_s, real)
                .afresh()
                .keyed({language}));
    }
    return diagnoses;
}

} // namespace buildscope::rules
