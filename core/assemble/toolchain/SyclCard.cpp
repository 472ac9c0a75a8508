#include "core/assemble/toolchain/CardFacts.h"
#include "core/assemble/toolchain/Cards.h"
#include "core/assemble/toolchain/Switches.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

namespace buildscope::toolchain {

void describeSycl(Tool &tool, const ToolchainIndex &index)
{
    const Tool &cxx = *index.build().tool(u"cxx");
    const Search search = index.search({u"INTELSYCL", u"SYCL", u"INTELDPCPP", u"ADAPTIVECPP"});
    const Clue package = index.setting({u"INTELSYCL_DIR", u"SYCL_LIBRARY", u"ADAPTIVECPP_DIR", u"HIPSYCL_DIR"});
    const Clue flags = index.setting({u"CMAKE_CXX_FLAGS"});
    const Switches switches = switchesFor(index, {u"SYCL"});

    // Intel's compiler alone does not mean SYCL.
    const bool isStated = search || package || flags.value.contains(u"-fsycl");
    const bool isImplied =
        baseName(cxx.path).startsWith(u"dpcpp") || (cxx.vendor == u"IntelLLVM" && switches.isAskedFor());
    if (isStated || isImplied) {
        tool.certainty = isStated ? Certainty::Stated : Certainty::Inferred;
        takePath(tool, firstOf({package, search.locationClue()}));
        cite(tool, search.origin);
        if (flags.value.contains(u"-fsycl"))
            addCode(tool, tr("Flags"), flags);
        addWords(tool, tr("Compiler"), {{}, compilerName(cxx.vendor, cxx.version), cxx.evidence.value(0)});
    }
    settleState(tool, switches, {isStated || isImplied, firstFailure(search, {package})});
}

} // namespace buildscope::toolchain
