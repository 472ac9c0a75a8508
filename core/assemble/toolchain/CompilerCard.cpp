#include "core/assemble/toolchain/CardFacts.h"
#include "core/assemble/toolchain/Cards.h"
#include "core/assemble/toolchain/CompilerGuess.h"
#include "core/assemble/toolchain/CompilerIdentity.h"
#include "core/assemble/toolchain/Switches.h"
#include "core/model/ForeignPath.h"
#include "core/model/Language.h"
#include "core/model/Pattern.h"
#include "core/model/Version.h"
#include "core/model/Wording.h"

namespace buildscope::toolchain {
namespace {

/// Takes what does not contradict that which is known.
void takeGuess(Tool &tool, const CompilerGuess &guess, Origin origin)
{
    if (guess.id.isEmpty() || (!tool.vendor.isEmpty() && tool.vendor != guess.id))
        return;
    tool.state = Presence::Found;
    takeVendor(tool, {{}, guess.id, origin}, Certainty::Inferred);
    takeVersion(tool, {{}, guess.version, origin}, Certainty::Inferred);
}

/// On macOS the system's cc, gcc and clang are all Apple's.
bool isApples(const Tool &tool, const ToolchainIndex &index)
{
    const bool isMac = index.setting({u"CMAKE_EXECUTABLE_FORMAT"}).value == u"MACHO"
                       || index.setting({u"CMAKE_INSTALL_NAME_TOOL"}).value == u"/usr/bin/install_name_tool";
    return (isMac && tool.path.startsWith(u"/usr/bin/"))
           || containsAny(tool.path, {u".xctoolchain/", u"/Developer/CommandLineTools/"});
}

/// A Visual Studio generator does not cache its compiler, but it does the linker beside it.
Clue visualStudioLinker(const ToolchainIndex &index, const QString &language)
{
    const bool hasOtherToolset = containsAny(index.setting({u"CMAKE_GENERATOR_TOOLSET"}).value,
                                             {u"clang", u"llvm", u"intel"}, Qt::CaseInsensitive);
    const bool isInUse = language != u"Fortran" && languageSetting(index, language, u"FLAGS_DEBUG");
    return index.build().generator.startsWith(u"Visual Studio") && isInUse && !hasOtherToolset
               ? index.setting({u"CMAKE_LINKER"})
               : Clue{};
}

/// GCC keeps its OpenMP library in lib/gcc/<target>/<version>.
void guessFromOpenMp(Tool &tool, const ToolchainIndex &index, const QString &language)
{
    const Clue library = index.setting({u"OPENMP_GOMP_LIBRARY"});
    const Clue names = index.setting({u"OPENMP_%1_LIB_NAMES"_s.arg(language.toUpper())});
    const QString version = baseName(parentFolder(library.value));
    if (names.value.contains(u"gomp") && library.value.contains(u"/gcc/") && !versionOf(version).isNull())
        takeGuess(tool, {u"GNU"_s, version}, library.origin);
}

void guessFromPaths(Tool &tool, const ToolchainIndex &index, const QString &language)
{
    const Origin named = tool.evidence.value(tool.evidence.size() - 1);
    takeGuess(tool, isApples(tool, index) ? CompilerGuess{u"AppleClang"_s, {}} : guessCompiler(tool.path), named);
    // CMake looks for the archiver by the id and version that it detected.
    for (const Clue &companion :
         {languageSetting(index, language, u"COMPILER_AR"), visualStudioLinker(index, language)})
        takeGuess(tool, guessCompiler(companion.value), companion.origin);
    guessFromOpenMp(tool, index, language);
}

/// Later configures of a folder print no identification, but a project's summary may.
void takeSummary(Tool &tool, const ToolchainIndex &index, const QString &language)
{
    const QString heading = languageName(language).toUpper() + u" COMPILER"_s;
    // "/usr/bin/c++  (ver 12.2.0)"
    Clue path = index.setting({heading});
    const Clue appended{{}, path.value.section(u"(ver "_s, 1).section(u')', 0, 0), path.origin};
    path.value = path.value.section(u"(ver "_s, 0, 0).trimmed();
    if (!isAbsolutePath(path.value) || (!tool.path.isEmpty() && tool.path != path.value))
        return;
    tool.state = Presence::Found;
    if (appended || !path.value.contains(u" ("))
        takePath(tool, path);
    takeVendor(tool, index.setting({heading + u" ID"_s}));
    takeVersion(tool, firstOf({index.setting({heading + u" VERSION"_s}), appended}));
}

QString languageOf(const Tool &tool)
{
    return tool.id == u"fortran" ? u"Fortran"_s : tool.id.toUpper();
}

} // namespace

void describeCompiler(Tool &tool, const ToolchainIndex &index)
{
    const QString language = languageOf(tool);
    identifyCompiler(tool, index, language);
    if (tool.state == Presence::Missing)
        return;
    takeSummary(tool, index, language);
    if (tool.vendor.isEmpty() || tool.version.isEmpty())
        guessFromPaths(tool, index, language);
    addLanguageDetails(tool, index, language);
    addWords(tool, tr("Standard"), languageSetting(index, language, u"STANDARD"));
    if (tool.pointerSize == 4)
        addWords(tool, tr("Builds for"), {{}, tr("32 bits"), tool.evidence.value(0)});
    if (tool.state == Presence::Unknown && language == u"Fortran")
        settleState(tool, switchesFor(index, {u"FORTRAN"}), {});
}

} // namespace buildscope::toolchain
