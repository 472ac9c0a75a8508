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

Clue printedName(const ToolchainIndex &index)
{
    const Clue system = index.setting({u"SYSTEM", u"SYSTEM NAME", u"OPERATING SYSTEM"});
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
Clue linuxProcessor(const ToolchainIndex &index)
{
    for (const Setting &setting : index.settings()) {
        const qsizetype end = setting.type == VariableType::FilePath ? setting.value.indexOf(u"-linux-gnu") : -1;
        if (end > 0)
            return {{}, baseName(QStringView(setting.value).first(end)).section(u'-', 0, 0), setting.origin};
    }
    return {};
}

/// Paths tell where CMake ran, which is the target only if no toolchain file says otherwise.
Clue guessedName(const ToolchainIndex &index, const Clue &toolchainFile)
{
    if (const Clue abi = index.setting({u"ANDROID_ABI"}))
        return {{}, u"Android"_s, abi.origin};
    if (toolchainFile && !containsAny(baseName(toolchainFile.value), {u"vcpkg", u"conan"}))
        return {};
    const Clue format = index.setting({u"CMAKE_EXECUTABLE_FORMAT"});
    const Tool &compiler = *index.build().tool(u"cxx");
    if (format.value == u"MACHO")
        return {{}, u"Darwin"_s, format.origin};
    if (compiler.vendor == u"AppleClang")
        return {{}, u"Darwin"_s, compiler.evidence.value(0)};
    if (compiler.vendor == u"MSVC" || (compiler.path.endsWith(u".exe") && format.value != u"ELF"))
        return {{}, u"Windows"_s, compiler.evidence.value(0)};
    if (const Clue sdk = index.line([](const QString &text) { return text.startsWith(u"Selecting Windows SDK"); }))
        return {{}, u"Windows"_s, sdk.origin};
    const Clue triple = firstOf({linuxProcessor(index), index.line([](const QString &text) {
                                     return text.startsWith(u"Found ") && text.contains(u"-linux-gnu");
                                 })});
    return triple ? Clue{{}, u"Linux"_s, triple.origin} : Clue{};
}

} // namespace

void describeSystem(Tool &tool, const ToolchainIndex &index)
{
    const auto stated = [&index](const QString &name) {
        return firstOf({index.described(name), index.setting({name})});
    };
    const LoggedSystem &logged = index.identified().system;
    const Clue toolchainFile = index.setting({u"CMAKE_TOOLCHAIN_FILE"});
    takeVendor(tool, firstOf({stated(u"CMAKE_SYSTEM_NAME"_s), {{}, logged.name, logged.origin}, printedName(index)}));
    if (tool.vendor.isEmpty())
        takeVendor(tool, manifestName(index.build()));
    if (tool.vendor.isEmpty())
        takeVendor(tool, guessedName(index, toolchainFile), Certainty::Inferred);
    if (tool.vendor.isEmpty())
        return;

    tool.state = Presence::Found;
    Clue processor = firstOf({stated(u"CMAKE_SYSTEM_PROCESSOR"_s), {{}, logged.processor, logged.origin}});
    if (!processor && tool.certainty == Certainty::Inferred && tool.vendor == u"Linux")
        processor = linuxProcessor(index);
    if (processor)
        tool.architectures = {processor.value};
    cite(tool, processor.origin);

    const Clue cross = index.described(u"CMAKE_CROSSCOMPILING"_s);
    if (isOn(cross.value)) {
        const QString host = index.described(u"CMAKE_HOST_SYSTEM_NAME"_s).value + u' '
                             + index.described(u"CMAKE_HOST_SYSTEM_PROCESSOR"_s).value;
        addWords(tool, tr("Cross-compiled on"), {{}, host.trimmed(), cross.origin});
    } else {
        const Clue release = firstOf({stated(u"CMAKE_SYSTEM_VERSION"_s), {{}, logged.version, logged.origin}});
        addWords(tool, tool.vendor == u"Windows" ? tr("Version") : tr("Kernel"), release);
    }
    addCode(tool, tr("Toolchain file"), toolchainFile);
}

} // namespace buildscope::toolchain
