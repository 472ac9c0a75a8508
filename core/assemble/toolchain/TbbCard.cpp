#include "core/assemble/toolchain/CardFacts.h"
#include "core/assemble/toolchain/Cards.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"

namespace buildscope::toolchain {

/// Many packages look for TBB in passing, so it has a card only where a target links it.
void describeTbb(Tool &tool, const ToolchainIndex &index)
{
    const Linkage linkage = index.linkage([](const QString &stem) {
        return isOneOf(stem, {u"tbb", u"tbb12", u"tbb_debug", u"tbb12_debug", u"tbb::tbb"});
    });
    if (linkage.targets.isEmpty())
        return;
    tool.state = Presence::Found;
    tool.linkedBy = linkage.targets;
    const Clue &library = linkage.libraries.first();
    cite(tool, library.origin);
    takePath(tool, isAbsolutePath(library.value) ? library : index.setting({u"TBB_DIR"}));
    takeVersion(tool, index.search({u"TBB"}).versionClue());
}

} // namespace buildscope::toolchain
