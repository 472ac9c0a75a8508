#include "core/diagnose/RuleFamilies.h"

#include "core/diagnose/Phrases.h"
#include "core/diagnose/Remedies.h"
#include "core/model/ForeignPath.h"
#include "core/model/Language.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

namespace buildscope::rules {
namespace {

Diagnosis &adviseVisualStudio(Diagnosis &diagnosis)
{
    return diagnosis
        .fix(tr("Install the Visual Studio Build Tools with “Desktop development with C++”, and run CMake from a "
                "Developer Command Prompt (x64 Native Tools)."))
        .configureAfresh();
}

Diagnosis &adviseCompiler(Diagnosis &diagnosis, const QString &language)
{
    const Scene &scene = diagnosis.scene();
    const QString variable = compilerVariable(language);
    const QString pointers = tr("Give its full path in %1 or in the environment variable %2, or put it on PATH.")
                                 .arg(variable, compilerEnvironmentVariable(language));
    if (language == u"CUDA") {
        const bool hasToolkit = scene.has(u"cuda");
        diagnosis.because(hasToolkit ? tr("The toolkit was found, but CMake looks for the compiler separately, and %1 "
                                          "is not on PATH.")
                                           .arg(likelyNvcc(scene))
                                     : tr("Either the CUDA toolkit is not installed, or its nvcc is not on PATH."));
        diagnosis.fix(tr("CMake needs nvcc.")).fix(pointers).configureAfresh({{variable, likelyNvcc(scene)}});
        return hasToolkit ? diagnosis : adviseInstalling(diagnosis, u"CUDA"_s);
    }
    if (language == u"HIP") {
        return diagnosis.fix(tr("CMake needs ROCm's clang++."))
            .fix(pointers)
            .configureAfresh({{variable, u"/opt/rocm/llvm/bin/clang++"_s}});
    }
    if (scene.system() == u"Windows" && isOneOf(language, {u"C", u"CXX"}))
        return adviseVisualStudio(diagnosis);
    diagnosis.fix(tr("Install the compiler if there is none.")).fix(pointers);
    if (isOneOf(language, {u"C", u"CXX"}))
        diagnosis.command(u"sudo apt install build-essential"_s).command(u"conda install -c conda-forge compilers"_s);
    return adviseInstalling(diagnosis, language).configureAfresh({{variable, u"/path/to/compiler"_s}});
}

Diagnosis diagnoseNoCompiler(const Scene &scene, const QString &language, const QString &cause)
{
    Diagnosis missing(scene, tr("No %1 compiler was found").arg(languageName(language)));
    return adviseCompiler(missing.because(cause).aboutTool(language.toLower()), language);
}

QString languageOfSetting(const QString &name)
{
    for (const QString &language : {u"CUDA"_s, u"HIP"_s}) {
        if (name.contains(language))
            return language;
    }
    return QHash<QString, QString>{{u"CC"_s, u"C"_s}, {u"FC"_s, u"Fortran"_s}}.value(name, name);
}

Explanation diagnoseWrongSetting(const Complaint &complaint, const Scene &scene)
{
    const QString &text = complaint.text;
    if (complaint.says({u"is not a full path"})) {
        const QString language = textBetween(text, u"The CMAKE_", u"_COMPILER");
        return diagnoseNoCompiler(scene, language,
                                  tr("%1 is set to %2, which does not exist or is not on PATH.")
                                      .arg(compilerVariable(language), textBetween(text, u"_COMPILER:", u"is not a")));
    }
    if (!complaint.says({u"Could not find compiler set in", u"Could not find the compiler specified in"}))
        return {};
    const QString name = valueAfter(text, u" variable");
    const QString value = textBetween(text + u' ', name + u':', u". ");
    const QString cause = tr("%1 is set to %2, and there is no such program.").arg(name, quoted(value));
    Diagnosis wrong = name.contains(u"HOST") ? Diagnosis(scene, tr("The host compiler in %1 was not found").arg(name))
                                                   .because(cause)
                                                   .aboutTool(u"cuda"_s)
                                             : diagnoseNoCompiler(scene, languageOfSetting(name), cause);
    if (containsAny(value, {u"$", u"%", u"~"}))
        wrong.because(tr("The shell did not expand that value."));
    return wrong.fix(tr("Correct or unset %1.").arg(name));
}

/// With no nvcc to run, some versions of CMake complain about architectures instead.
bool isNvccMissingInDisguise(const Complaint &complaint, const Scene &scene)
{
    if (complaint.says({u"Failed to find nvcc", u"CMAKE_CUDA_COMPILER-NOTFOUND", u"nvcc: not found",
                        u"nvcc: command not found", u"nvcc: No such file"}))
        return true;
    if (complaint.says({u"Failed to detect a default CUDA architecture"}))
        return complaint.text.section(u"Compiler output:"_s, 1).trimmed().isEmpty();
    return complaint.says({u"CUDA_ARCHITECTURES must be", u"required internal CMake variable"})
           && scene.compiler(u"CUDA"_s).id == u"unknown";
}

Diagnosis diagnoseNoStandardLibrary(const Complaint &complaint, const Scene &scene)
{
    const QString gcc = textBetween(complaint.text, u"/gcc/x86_64-linux-gnu/", u"/").left(2);
    const QString number = gcc.toInt() > 0 ? gcc : u"$(ls /usr/lib/gcc/*-linux-gnu | sort -n | tail -1)"_s;
    return Diagnosis(scene, tr("The compiler cannot find its C++ standard library, libstdc++"))
        .because(tr("It says: %1"), quoted(complaint.reason().text))
        .because(tr("Clang takes the C++ library from the newest GCC folder on the system, and that GCC's libstdc++ "
                    "development files are not installed."))
        .seenAt(complaint.reason().origin)
        .aboutTool(u"cxx"_s)
        .fix(tr("“clang++ -v” shows which GCC it selects. Install the libstdc++-N-dev with that number."))
        .command(u"sudo apt install libstdc++-%1-dev"_s.arg(number));
}

/// Where the cache says that an enabled language has no compiler or, without a cache, the record of probes does. That
/// record outlives a cure. check_language() leaves a bare NOTFOUND, which is harmless.
Origin failedCompilerSearch(const QString &language, const Scene &scene)
{
    const Build &build = scene.build();
    const QString notFound = compilerVariable(language) + u"-NOTFOUND"_s;
    if (build.hasCache) {
        const Variable *entry = build.variables.find(compilerVariable(language));
        const bool hasFailed = entry && entry->value == notFound && (language != u"CUDA" || scene.has(u"cuda"));
        return hasFailed ? entry->origin : Origin();
    }
    const auto probe = std::ranges::find(build.probes, languageVariable(language, u"COMPILER_ID"), &Probe::variable);
    return probe != build.probes.end() && probe->output.contains(notFound) ? probe->origin : Origin();
}

QString testedLanguage(const Complaint &complaint)
{
    const QString name = valueAfter(complaint.text, {u"Compiling the", u"The"});
    return name == u"C++" ? u"CXX"_s : name;
}

} // namespace

Explanation explainCompilerNotFound(const Complaint &complaint, const Scene &scene)
{
    if (complaint.says({u"_COMPILER could be found"})) {
        const QString language = textBetween(complaint.text, u"No CMAKE_", u"_COMPILER");
        return diagnoseNoCompiler(
            scene, language,
            tr("The project enables the language %1, and %2 is not set.").arg(language, compilerVariable(language)));
    }
    if (Explanation wrong = diagnoseWrongSetting(complaint, scene))
        return wrong;
    if (isNvccMissingInDisguise(complaint, scene)) {
        return diagnoseNoCompiler(scene, u"CUDA"_s, tr("CMake could not run nvcc."))
            .because(tr("It tried %1."), scene.compiler(u"CUDA"_s).path)
            .because(complaint.says({u"architecture", u"ARCHITECTURES"})
                         ? tr("The complaint about architectures is only a consequence.")
                         : QString());
    }
    if (complaint.says({u"Failed to find ROCm root", u"Failed to find HIP root"}))
        return diagnoseNoCompiler(scene, u"HIP"_s, tr("CMake found neither ROCm's compiler nor its hipconfig."));
    if (!complaint.says({u"'nmake' '-?'", u"corresponding to \"NMake", u"could not find any instance of Visual Studio",
                         u"Cannot find compiler 'cl.exe'", u"Failed to run MSBuild command"}))
        return {};
    Diagnosis missing(scene, tr("Visual Studio's C++ compiler and build tools were not found"));
    missing.because(tr("CMake says: %1").arg(quoted(complaint.text)))
        .because(tr("Either they are not installed, or this shell does not have nmake and cl on PATH."));
    return adviseVisualStudio(missing.aboutTool(u"cxx"_s));
}

Diagnoses inspectCompilerNotFound(const Scene &scene)
{
    if (!scene.build().runs.isEmpty())
        return {};
    // Fortran and assemblers are often optional.
    Diagnoses diagnoses;
    for (const QString &language : {u"C"_s, u"CXX"_s, u"CUDA"_s}) {
        const Origin origin = failedCompilerSearch(language, scene);
        if (!origin.isValid())
            continue;
        const QString variable = compilerVariable(language);
        const QString cause = tr("The project enabled the language, and %1 is NOTFOUND.").arg(variable);
        diagnoses.append(diagnoseNoCompiler(scene, language, cause).seenAt(origin).aboutVariable(variable).guessed());
    }
    return diagnoses;
}

Explanation explainCompilerBroken(const Complaint &complaint, const Scene &scene)
{
    if (complaint.says({u"find -lstdc++", u"find library -lstdc++", u"'cmath' file not found",
                        u"'cstdlib' file not found", u"'iostream' file not found",
                        u"Could not find standard C++ header"}))
        return diagnoseNoStandardLibrary(complaint, scene);
    if (!complaint.says({u"is not able to compile a simple test", u"compiler identification source file"}))
        return {};
    const QString language = testedLanguage(complaint);
    const LocatedText reason = complaint.reason();
    return Diagnosis(scene, tr("The %1 compiler cannot build a trivial program").arg(languageName(language)))
        .because(tr("The compiler is %1."), valueAfter(complaint.text, {u"Compiler:", u" compiler"}))
        .because(reason.text.isEmpty() ? tr("CMake says: %1").arg(quoted(complaint.text))
                                       : tr("It says: %1").arg(quoted(reason.text)))
        .because(tr("The flags are %1."), scene.value(languageVariable(language, u"FLAGS")))
        .seenAt(reason.origin)
        .aboutTool(language.toLower())
        .fix(tr("Cure what the compiler complains of: usually a wrong flag in CMAKE_%1_FLAGS or the environment, or a "
                "missing linker, SDK or C library. Or name another compiler in %2.")
                 .arg(language, compilerVariable(language)))
        .configureAfresh();
}

Diagnoses inspectCompilerCache(const Scene &scene)
{
    Diagnoses diagnoses;
    for (const Package &package : scene.build().packages) {
        if (!package.request || package.state != Presence::Missing || !package.name.endsWith(u"ccache"))
            continue;
        Diagnosis absent(scene, tr("%1 is asked for but not installed").arg(package.name), Severity::Note);
        absent
            .because(tr("%1 is %2. Without it the result is the same, but rebuilds take longer.")
                         .arg(package.request->name, package.request->value))
            .aboutVariable(package.request->name)
            .seenAt(package.evidence)
            .aboutPackage(package.name)
            .fix(tr("Install it and configure again, or switch the option off."));
        diagnoses.append(adviseInstalling(absent, package.name));
    }
    for (const QString &language : {u"C"_s, u"CXX"_s, u"CUDA"_s}) {
        const QString path = scene.value(compilerVariable(language));
        const QString real = scene.realPath(path);
        if (real == path || !real.endsWith(u"ccache"))
            continue;
        diagnoses.append(
            Diagnosis(scene, tr("The %1 compiler is really %2").arg(languageName(language), baseName(real)),
                      Severity::Note)
                .because(tr("%1 is a link to %2, which runs the next compiler of that name on PATH.").arg(path, real))
                .because(language == u"CUDA" ? tr("CMake may then look for the toolkit beside the link.") : QString())
                .aboutVariable(compilerVariable(language))
                .aboutTool(language.toLower())
                .fix(tr("To keep the compiler fixed, name the real one and use the cache as a launcher."))
                .configureAfresh({{compilerVariable(language), u"/path/to/"_s + baseName(path)},
                                  {compilerVariable(language) + u"_LAUNCHER"_s, real}}));
    }
    return diagnoses;
}

} // namespace buildscope::rules
