#include "core/assemble/toolchain/CardFacts.h"
#include "core/assemble/toolchain/Cards.h"
#include "core/assemble/toolchain/Switches.h"
#include "core/knowledge/FileNames.h"
#include "core/model/CMakeValue.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <algorithm>
#include <array>

namespace buildscope::toolchain {
namespace {

bool isRuntime(const QString &stem)
{
    return isOneOf(stem, {u"gomp", u"omp", u"iomp5", u"iomp5md", u"nvomp", u"craymp"});
}

/// OpenMP_<LANG>_<suffix>, of the first language that has it.
Clue perLanguage(const ToolchainIndex &index, const QString &suffix)
{
    return index.setting({u"OPENMP_CXX_"_s + suffix, u"OPENMP_C_"_s + suffix, u"OPENMP_FORTRAN_"_s + suffix});
}

/// Compilers give the specification's date, and some versions of FindOpenMP cache only that.
Clue specification(const Clue &date)
{
    using Release = std::pair<QStringView, QStringView>;
    constexpr std::array releases{Release{u"200203", u"2.0"}, Release{u"200505", u"2.5"}, Release{u"200805", u"3.0"},
                                  Release{u"201107", u"3.1"}, Release{u"201307", u"4.0"}, Release{u"201511", u"4.5"},
                                  Release{u"201811", u"5.0"}, Release{u"202011", u"5.1"}, Release{u"202111", u"5.2"}};
    const auto *const found = std::ranges::find(releases, date.value, &Release::first);
    return found == releases.end() ? Clue{} : Clue{date.name, found->second.toString(), date.origin};
}

void takeRuntime(Tool &tool, const ToolchainIndex &index, const Clue &names, const Linkage &linkage)
{
    for (const QString &name : splitList(names.value)) {
        if (const QString stem = libraryStem(name); isRuntime(stem)) {
            takeVendor(tool, {{}, u"lib"_s + stem, names.origin});
            takePath(tool, index.setting({u"OPENMP_%1_LIBRARY"_s.arg(name.toUpper())}));
        }
    }
    for (const Clue &library : linkage.libraries) {
        if (!isRuntime(library.name) || !tool.vendor.isEmpty())
            continue;
        takeVendor(tool, {{}, u"lib"_s + library.name, library.origin});
        if (isAbsolutePath(library.value))
            takePath(tool, library);
    }
}

} // namespace

void describeOpenMp(Tool &tool, const ToolchainIndex &index)
{
    const Search search = index.search({u"OPENMP_CXX", u"OPENMP_C", u"OPENMP_FORTRAN", u"OPENMP"});
    const Clue flags = perLanguage(index, u"FLAGS"_s);
    const Clue names = perLanguage(index, u"LIB_NAMES"_s);
    const Linkage linkage =
        index.linkage([](const QString &stem) { return isRuntime(stem) || stem.startsWith(u"openmp::"); });
    tool.linkedBy = linkage.targets;

    takeVersion(tool, search.versionClue());
    takeVersion(tool, specification(perLanguage(index, u"SPEC_DATE"_s)));
    takeRuntime(tool, index, names, linkage);
    cite(tool, search.origin);
    addCode(tool, tr("Flags"), flags);

    const Clue general = index.setting({u"CMAKE_CXX_FLAGS", u"CMAKE_C_FLAGS", u"CMAKE_FORTRAN_FLAGS"});
    const bool isInGeneralFlags = std::ranges::any_of(general.value.split(u' '), [](const QString &flag) {
        return isOneOf(flag.section(u'=', 0, 0), {u"-fopenmp", u"-qopenmp", u"-fiopenmp", u"/openmp", u"-openmp"});
    });
    if (isInGeneralFlags)
        cite(tool, general.origin);
    const bool isFound = search || isInGeneralFlags || (!search.hasFailed() && flags && !names.isFailure());
    settleState(tool, switchesFor(index, {u"OPENMP", u"OMP"}), {isFound, firstFailure(search, {flags, names})});
}

} // namespace buildscope::toolchain
