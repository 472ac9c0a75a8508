#include "core/assemble/toolchain/CardFacts.h"
#include "core/assemble/toolchain/Cards.h"
#include "core/model/CMakeValue.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

namespace buildscope::toolchain {
namespace {

bool isSystemName(QStringView name)
{
    return isOneOf(name, {u"Linux", u"Windows", u"Darwin", u"Android", u"iOS", u"FreeBSD", u"Emscripten"});
}

Clue printedName(const Clues &clues)
{
    const Clue system = clues.setting({u"SYSTEM", u"SYSTEM NAME", u"OPERATING SYSTEM"});
    const QString name = system.value.section(u' ', 0, 0);
    return isSystemName(name) ? Clue{system.name, name, system.origin} : Clue{};
}

/// CMake reads Platform/<Name>.cmake for the target. Android's includes Linux's, and sorts before it.
Clue manifestName(const Build &build)
{
    for (const ConfigureInput &input : build.structure.inputs) {
        if (!input.path.contains(u"/Modules/Platform/"))
            continue;
        if (const QString name = baseName(input.path).section(u'.', 0, 0); isSystemName(name))
            return {{}, name, input.origin};
    }
    return {};
}

/// Debian's folders and cross compilers are named after the target: x86_64-linux-gnu.
Clue linuxProcessor(const Clues &clues)
{
    for (const Setting &setting : clues.settings()) {
        const qsizetype end = setting.type == VariableType::FilePath ? setting.value.indexOf(u"-linux-gnu") : -1;
        if (end > 0)
            return {{}, baseName(QStringView(setting.value).first(end)).section(u'-', 0, 0), setting.origin};
    }
    return {};
}

/// Paths tell where CMake ran, which is the target only if no toolchain file says otherwise.
Clue guessedName(const Clues &clues, const Clue &toolchainFile)
{
    if (const Clue abi = clues.setting({u"ANDROID_ABI"}))
        return {{}, u"Android"_s, abi.origin};
    if (toolchainFile && !containsAny(baseName(toolchainFile.value), {u"vcpkg", u"conan"}))
        return {};
    const Clue format = clues.setting({u"CMAKE_EXECUTABLE_FORMAT"});
    const Tool &compiler = *clues.build().tool(u"cxx");
    if (format.value == u"MACHO")
        return {{}, u"Darwin"_s, format.origin};
    if (compiler.vendor == u"AppleClang")
        return {{}, u"Darwin"_s, compiler.evidence.value(0)};
    if (compiler.vendor == u"MSVC" || (compiler.path.endsWith(u".exe") && format.value != u"ELF"))
        return {{}, u"Windows"_s, compiler.evidence.value(0)};
    if (const Clue sdk = clues.line([](const QString &text) { return text.startsWith(u"Selecting Windows SDK"); }))
        return {{}, u"Windows"_s, sdk.origin};
    const Clue triple = firstOf({linuxProcessor(clues), clues.line([](const QString &text) {
                                     return text.startsWith(u"Found ") && text.contains(u"-linux-gnu");
                                 })});
    return triple ? Clue{{}, u"Linux"_s, triple.origin} : Clue{};
}

} // namespace

void describeSystem(Tool &tool, const Clues &clues)
{
    const auto stated = [&clues](const QString &name) {
        return firstOf({clues.described(name), clues.setting({name})});
    };
    const LoggedSystem &logged = clues.identified().system;
    const Clue toolchainFile = clues.setting({u"CMAKE_TOOLCHAIN_FILE"});
    takeVendor(tool, firstOf({stated(u"CMAKE_SYSTEM_NAME"_s), {{}, logged.name, logged.origin}, printedName(clues)}));
    if (tool.vendor.isEmpty())
        takeVendor(tool, manifestName(clues.build()));
    if (tool.vendor.isEmpty())
        takeVendor(tool, guessedName(clues, toolchainFile), Certainty::Inferred);
    if (tool.vendor.isEmpty())
        return;

    tool.state = Presence::Found;
    Clue processor = firstOf({stated(u"CMAKE_SYSTEM_PROCESSOR"_s), {{}, logged.processor, logged.origin}});
    if (!processor && tool.certainty == Certainty::Inferred && tool.vendor == u"Linux")
        processor = linuxProcessor(clues);
    if (processor)
        tool.architectures = {processor.value};
    cite(tool, processor.origin);

    const Clue cross = clues.described(u"CMAKE_CROSSCOMPILING"_s);
    if (isOn(cross.value)) {
        const QString host = clues.described(u"CMAKE_HOST_SYSTEM_NAME"_s).value + u' '
                             + clues.described(u"CMAKE_HOST_SYSTEM_PROCESSOR"_s).value;
        addWords(tool, tr("Cross-compiled on"), {{}, host.trimmed(), cross.origin});
    } else {
        const Clue release = firstOf({stated(u"CMAKE_SYSTEM_VERSION"_s), {{}, logged.version, logged.origin}});
        addWords(tool, tool.vendor == u"Windows" ? tr("Version") : tr("Kernel"), release);
    }
    addCode(tool, tr("Toolchain file"), toolchainFile);
}

} // namespace buildscope::toolchain
