#include "core/assemble/toolchain/CompilerIdentity.h"

#include "core/assemble/toolchain/CardFacts.h"
#include "core/knowledge/PathSigns.h"
#include "core/model/CMakeValue.h"
#include "core/model/ForeignPath.h"
#include "core/model/Language.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope::toolchain {
namespace {

/// What one source says of a compiler.
struct Account {
    Clue id;
    Clue version;
    Clue path;
    std::optional<bool> works;
    Clue hostId;
    Clue hostVersion;
    Origin absence; ///< Valid when the source says that there is no such compiler.
};

/// CC="ccache gcc" makes ccache the compiler and gcc its first argument.
Clue behindLauncher(const Clue &compiler, const Clue &argument)
{
    return argument && isLauncher(compiler.value) ? Clue{argument.name, argument.value.trimmed(), argument.origin}
                                                  : compiler;
}

Account describedAccount(const ToolchainIndex &index, const QString &language)
{
    const auto described = [&](QStringView suffix) { return index.described(languageVariable(language, suffix)); };
    Account account{described(u"COMPILER_ID"), described(u"COMPILER_VERSION"),
                    behindLauncher(described(u"COMPILER"), described(u"COMPILER_ARG1"))};
    // CUDA's file has no COMPILER_WORKS, but the pointer size comes from a program that compiled.
    if (isOn(described(u"COMPILER_WORKS").value) || described(u"SIZEOF_DATA_PTR"))
        account.works = true;
    if (language == u"CUDA") {
        account.hostId = firstOf({described(u"HOST_COMPILER_ID"), described(u"SIMULATE_ID")});
        account.hostVersion = firstOf({described(u"HOST_COMPILER_VERSION"), described(u"SIMULATE_VERSION")});
    }
    return account;
}

Account settingsAccount(const ToolchainIndex &index, const QString &language)
{
    const auto setting = [&](QStringView suffix) { return languageSetting(index, language, suffix); };
    Account account{setting(u"COMPILER_ID"), setting(u"COMPILER_VERSION"),
                    behindLauncher(setting(u"COMPILER"), setting(u"COMPILER_ARG1"))};
    if (account.path.isFailure())
        account.absence = account.path.origin;
    return account;
}

Account loggedAccount(const LoggedCompiler &compiler)
{
    const Origin first = compiler.evidence.value(0);
    const Origin last = compiler.evidence.value(compiler.evidence.size() - 1);
    return {{{}, compiler.id == u"unknown" ? QString() : compiler.id, first},
            {{}, compiler.version, first},
            {{}, compiler.path, last},
            compiler.works,
            {{}, compiler.hostId, first},
            {{}, compiler.hostVersion, first}};
}

void addErrors(Account &account, const Run &run, const QString &language)
{
    const QString variable = compilerVariable(language);
    const QString notFound = u"No %1 could be found"_s.arg(variable);
    const QString wrongPath = u"The %1: "_s.arg(variable);
    const QString unidentified = u"Compiling the %1 compiler identification source"_s.arg(language);
    for (const Diagnostic &message : run.messages) {
        if (startsWithAny(message.text, {notFound, wrongPath})) {
            account.absence = message.origin;
        } else if (message.text.startsWith(unidentified)) {
            account.works = false;
            constexpr QStringView label = u"Compiler: ";
            for (const LocatedText &line : message.lines) {
                if (const QString text = line.text.trimmed(); !account.path && text.startsWith(label))
                    account.path = {{}, text.sliced(label.size()), line.origin};
            }
        }
    }
}

Account runAccount(const Run &run, const QString &language)
{
    Account account;
    for (const LoggedCompiler &compiler : run.compilers) {
        if (compiler.language == language)
            account = loggedAccount(compiler);
    }
    addErrors(account, run, language);
    const QString lookup = u"Looking for a %1 compiler"_s.arg(language);
    for (const Check &check : run.checks) {
        if (check.subject != lookup || account.path)
            continue;
        account.path = {{}, check.result, check.origin};
        if (account.path.isFailure() && !account.id)
            account.absence = check.origin;
    }
    return account;
}

/// Of the files in Modules/Compiler, CMake reads <Id>-<LANG>.cmake only for the compiler in use.
Account manifestAccount(const Build &build, const QString &language)
{
    const QString ending = u"-%1.cmake"_s.arg(language);
    Account account;
    for (const ConfigureInput &input : build.structure.inputs) {
        if (!input.path.endsWith(ending) || baseName(parentFolder(input.path)) != u"Compiler")
            continue;
        // The file of a derived compiler includes that of its base: AppleClang, Clang; NVHPC, PGI.
        const QString id = baseName(input.path).chopped(ending.size());
        if (!account.id || isOneOf(account.id.value, {u"Clang", u"GNU", u"PGI"}))
            account.id = {{}, id, input.origin};
    }
    return account;
}

QList<Account> accountsOf(const ToolchainIndex &index, const QString &language)
{
    const Build &build = index.build();
    QList<Account> accounts{describedAccount(index, language)};
    for (auto run = build.runs.crbegin(); run != build.runs.crend(); ++run)
        accounts.append(runAccount(*run, language));
    // A cache is as new as the last run, while a command line only says what was asked for.
    const Account settings = settingsAccount(index, language);
    const bool isCached = build.hasCache && isAbsolutePath(settings.path.value);
    accounts.insert(isCached && !accounts.value(1).absence.isValid() ? 1 : accounts.size(), settings);
    for (const LoggedCompiler &compiler : index.identified().compilers) {
        if (compiler.language != language)
            continue;
        Account &recorded = accounts.emplace_back(loggedAccount(compiler));
        if (recorded.path.isFailure())
            recorded.absence = recorded.path.origin;
    }
    accounts.append(manifestAccount(build, language));
    return accounts;
}

bool isSameCompiler(const Tool &tool, const Account &account)
{
    if (account.id && !tool.vendor.isEmpty() && account.id.value != tool.vendor)
        return false;
    if (account.version && !tool.version.isEmpty() && account.version.value != tool.version)
        return false;
    return !account.path || tool.path.isEmpty() || normalPath(account.path.value) == normalPath(tool.path);
}

void takeAccount(Tool &tool, const Account &account)
{
    takeVendor(tool, account.id);
    takeVersion(tool, account.version);
    takePath(tool, account.path);
    if (!tool.works)
        tool.works = account.works;
    if (tool.host.vendor.isEmpty() && account.hostId)
        tool.host = {account.hostId.value, account.hostVersion.value, {}, {account.hostId.origin}};
}

/// A try with no compiler at all says nothing of one that was found since.
bool hasFailedTest(const Build &build, const QString &language)
{
    const QString start = languageVariable(language, u"COMPILER_");
    return std::ranges::any_of(build.probes, [&start](const Probe &probe) {
        return !probe.passed && probe.variable.startsWith(start) && endsWithAny(probe.variable, {u"_ID", u"_WORKS"})
               && !probe.output.contains(u"_COMPILER-NOTFOUND");
    });
}

Clue launcherOf(const ToolchainIndex &index, const QString &language)
{
    if (Clue launcher = languageSetting(index, language, u"COMPILER_LAUNCHER"))
        return launcher;
    const Clue compiler =
        firstOf({index.described(compilerVariable(language)), languageSetting(index, language, u"COMPILER")});
    if (isLauncher(compiler.value))
        return compiler;
    // Distributions put links to ccache, named after the compilers, in a folder of that name.
    return compiler.value.contains(u"/ccache/") ? Clue{{}, u"ccache"_s, compiler.origin} : Clue{};
}

} // namespace

Clue languageSetting(const ToolchainIndex &index, const QString &language, QStringView suffix)
{
    return index.setting({languageVariable(language, suffix).toUpper()});
}

void identifyCompiler(Tool &tool, const ToolchainIndex &index, const QString &language)
{
    for (const Account &account : accountsOf(index, language)) {
        if (account.absence.isValid() && tool.state == Presence::Unknown) {
            tool.state = Presence::Missing;
            cite(tool, account.absence);
            return;
        }
        if ((account.id || account.path) && isSameCompiler(tool, account)) {
            tool.state = Presence::Found;
            takeAccount(tool, account);
        }
    }
    if (!tool.works && hasFailedTest(index.build(), language))
        tool.works = false;
    tool.pointerSize = index.described(languageVariable(language, u"SIZEOF_DATA_PTR")).value.toInt();
}

void addLanguageDetails(Tool &tool, const ToolchainIndex &index, const QString &language)
{
    const Clue general =
        firstOf({languageSetting(index, language, u"FLAGS"), index.setting({language.toUpper() + u" FLAGS"_s})});
    const Clue ofBuildType = languageSetting(index, language, QString(u"FLAGS_"_s + index.build().buildType));
    const QString flags = (general.value + u' ' + ofBuildType.value).simplified();
    addCode(tool, tr("Flags"), {{}, flags, firstOf({general, ofBuildType}).origin});
    addCode(tool, tr("Launcher"), launcherOf(index, language));
    if (tool.works == false)
        addWords(tool, tr("CMake's test"), {{}, tr("failed"), tool.evidence.value(0)}, Presence::Missing);
}

} // namespace buildscope::toolchain
