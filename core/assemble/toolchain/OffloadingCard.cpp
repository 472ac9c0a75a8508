#include "core/assemble/toolchain/CardFacts.h"
#include "core/assemble/toolchain/Cards.h"
#include "core/assemble/toolchain/Switches.h"
#include "core/knowledge/Offloading.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope::toolchain {
namespace {

QString offloadingIn(const QString &text)
{
    if (!containsAny(text, {u"acc", u"cuda", u"gpu", u"-ta=", u"offload", u"-fopenmp-targets", u"-stdpar"})
        || containsAny(text, {u"-acc=multicore", u"-acc=host", u"-foffload=disable"}))
        return {};
    static const QRegularExpression gap(QStringLiteral("[\\s;\"']"));
    for (const QString &word : text.split(gap)) {
        if (QString way = word.startsWith(u'-') ? offloadingOf(word) : QString(); !way.isEmpty())
            return way;
    }
    return {};
}

/// In a variable for compiler flags, or else in a line that the configure printed.
Clue offloadingFlags(const ToolchainIndex &index)
{
    for (const Setting &setting : index.settings()) {
        const bool isFlags = setting.key.endsWith(u"FLAGS") && setting.type != VariableType::Internal;
        if (isFlags && !setting.key.startsWith(u"OPENACC_") && !offloadingIn(setting.value).isEmpty())
            return setting;
    }
    return index.line(
        [](const QString &text) { return !text.startsWith(u"Found OpenACC") && !offloadingIn(text).isEmpty(); });
}

bool hasNvidiaHpcCompiler(const Build &build)
{
    return std::ranges::any_of(build.toolchain, [](const Tool &tool) {
        return tool.isCompiler() && isOneOf(tool.vendor, {u"NVHPC", u"PGI"});
    });
}

} // namespace

void describeOffloading(Tool &tool, const ToolchainIndex &index)
{
    const Switches openAcc = switchesFor(index, {u"OPENACC", u"ACC"});
    const Search search = index.search({u"OPENACC_FORTRAN", u"OPENACC_CXX", u"OPENACC_C", u"OPENACC"});
    const auto isForCpu = [](const QString &text) { return containsAny(text, {u"-acc=multicore", u"-acc=host"}); };
    if (const Clue flags = offloadingFlags(index)) {
        takeVendor(tool, {{}, offloadingIn(flags.value), flags.origin});
        addCode(tool, tr("Flags"), flags);
    } else if (search && !openAcc.isOff() && !index.line(isForCpu)) {
        takeVendor(tool, {{}, u"OpenACC"_s, search.origin});
    } else if (openAcc.isAskedFor() && !search.hasFailed() && hasNvidiaHpcCompiler(index.build())) {
        takeVendor(tool, {{}, u"OpenACC"_s, openAcc.asked->origin}, Certainty::Inferred);
    }
    if (!tool.vendor.isEmpty())
        tool.state = Presence::Found;
}

} // namespace buildscope::toolchain
