#include "core/assemble/toolchain/CardFacts.h"
#include "core/assemble/toolchain/Cards.h"
#include "core/assemble/toolchain/CompilerIdentity.h"
#include "core/assemble/toolchain/GpuTargets.h"
#include "core/assemble/toolchain/Switches.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

namespace buildscope::toolchain {
namespace {

bool isRocmLibrary(const QString &stem)
{
    return startsWithAny(stem, {u"amdhip64", u"hip::", u"roc::", u"hipblas", u"rocblas", u"miopen", u"rccl"});
}

/// What hip-config.cmake prints: "HIP: Using hipcc from relative path: /opt/rocm/bin/hipcc".
Clue announcedHipcc(const ToolchainIndex &index)
{
    const Clue line = index.line([](const QString &text) { return text.startsWith(u"HIP: Using hipcc from"); });
    return {{}, line.value.section(u": "_s, -1), line.origin};
}

/// Many builds have no HIP language, and use hipcc or ROCm's Clang for all their C++.
Clue rocmAsCxxCompiler(const ToolchainIndex &index)
{
    const Tool &cxx = *index.build().tool(u"cxx");
    const bool isRocms =
        startsWithAny(baseName(cxx.path), {u"hipcc", u"amdclang"})
        || (cxx.vendor == u"Clang" && containsAny(cxx.path, {u"/rocm/", u"/rocm-"}, Qt::CaseInsensitive));
    return isRocms ? Clue{{}, cxx.path, cxx.evidence.value(0)} : Clue{};
}

} // namespace

void describeRocm(Tool &tool, const ToolchainIndex &index)
{
    Tool language;
    identifyCompiler(language, index, u"HIP"_s);
    const Clue compiler{{}, language.path, language.evidence.value(0)};
    const Clue hipcc = firstOf({announcedHipcc(index), index.setting({u"HIP_HIPCC_EXECUTABLE"})});
    const Clue package = index.setting({u"HIP_DIR"});
    const Search search = index.search({u"HIP", u"ROCM"});
    const Clue cxx = rocmAsCxxCompiler(index);
    tool.linkedBy = index.linkage(isRocmLibrary).targets;

    const bool isStated = language.state == Presence::Found || search || (!search.hasFailed() && (hipcc || package));
    const Origin failure =
        language.state == Presence::Missing ? language.evidence.value(0) : firstFailure(search, {package, hipcc});
    const bool isFound = isStated || (cxx && !failure.isValid());
    if (isFound) {
        tool.vendor = u"AMD"_s;
        tool.certainty = isStated ? Certainty::Stated : Certainty::Inferred;
        tool.works = language.works;
        const std::initializer_list<Clue> paths{compiler, hipcc, package, search.locationClue(), cxx};
        takePath(tool, firstOf(paths));
        // The HIP compiler's version is Clang's, and no standard entry holds ROCm's.
        takeVersion(tool, firstOf({index.setting({u"ROCM_VERSION"}), index.announcedVersion(u"ROCm")}));
        for (const Clue &path : paths)
            guessVersion(tool, path, u"rocm");
        cite(tool, search.origin);
        addWords(tool, tr("HIP compiler"), {{}, compilerName(language.vendor, language.version), compiler.origin});
        addWords(tool, tr("HIP version"),
                 firstOf({index.search({u"HIP"}).versionClue(), index.announcedVersion(u"HIP")}));
        addGpuTargets(tool, index, GpuMaker::Amd);
        addWords(tool, tr("Platform"), index.setting({u"CMAKE_HIP_PLATFORM", u"HIP_PLATFORM"}));
        addLanguageDetails(tool, index, u"HIP"_s);
    }
    settleState(tool, switchesFor(index, {u"ROCM", u"HIP"}), {isFound, failure});
}

} // namespace buildscope::toolchain
