#include "core/assemble/toolchain/CardFacts.h"
#include "core/assemble/toolchain/Cards.h"
#include "core/assemble/toolchain/Switches.h"
#include "core/knowledge/FileNames.h"
#include "core/knowledge/PathSigns.h"
#include "core/model/CMakeValue.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope::toolchain {
namespace {

/// Empty for libblas.so, which can be a link to any vendor's.
QString vendorOf(const QString &stem)
{
    if (startsWithAny(stem, {u"mkldnn", u"mkl-dnn", u"mkl_dnn"}))
        return {};
    for (const VendorSign &sign : vendorSigns(u"blas"_s)) {
        if (stem.startsWith(sign.sign))
            return sign.vendor;
    }
    return {};
}

bool isBlasLibrary(const QString &stem)
{
    return isOneOf(stem, {u"blas", u"cblas", u"lapack", u"blas::blas", u"lapack::lapack"}) || !vendorOf(stem).isEmpty();
}

/// A vendor's library tells more than libblas, and that more than liblapack or an imported target.
Clue mostTelling(const QList<Clue> &libraries)
{
    const auto best = std::ranges::min_element(libraries, {}, [](const Clue &library) {
        const QString stem = libraryStem(library.value);
        return std::pair(vendorOf(stem).isEmpty(), stem != u"blas");
    });
    return best == libraries.end() ? Clue{} : *best;
}

/// Every BLAS library that a search came upon, whether or not the project then used it.
QList<Clue> foundLibraries(const ToolchainIndex &index)
{
    QList<Clue> libraries;
    for (const Setting &setting : index.settings()) {
        if (setting.type == VariableType::Internal || !containsAny(setting.key, {u"BLAS", u"LAPACK", u"MKL"}))
            continue;
        for (const QString &item : splitList(setting.value)) {
            const bool isFile = isAbsolutePath(item) && isLibraryFile(item);
            if (isFile && isBlasLibrary(libraryStem(item)))
                libraries.append({setting.name, item, setting.origin});
        }
    }
    if (const Clue announced = index.announcedLibrary(isBlasLibrary))
        libraries.append(announced);
    return libraries;
}

/// BLAS=MKL, BLA_VENDOR=Intel10_64lp, LAPACK_IMPL=Atlas.
QString chosenVendor(const Clue &choice)
{
    const QString word = choice.value.toLower();
    if (word.startsWith(u"intel"))
        return vendorOf(u"mkl"_s);
    if (word == u"apple")
        return vendorOf(u"accelerate"_s);
    return vendorOf(word == u"open" ? u"openblas"_s : word);
}

Clue libraryInUse(const Linkage &linkage, const Search &search, const QList<Clue> &found, const QString &chosen)
{
    QList<Clue> linked = linkage.libraries;
    linked.removeIf([](const Clue &library) { return library.value.contains(u"::"); });
    if (!linked.isEmpty())
        return mostTelling(linked);
    if (search && !search.location.isEmpty())
        return search.locationClue();
    const auto ofChoice = std::ranges::find_if(
        found, [&chosen](const Clue &library) { return vendorOf(libraryStem(library.value)) == chosen; });
    return chosen.isEmpty() || ofChoice == found.end() ? mostTelling(found) : *ofChoice;
}

void addAlternatives(Tool &tool, const QList<Clue> &found)
{
    QList<Clue> others;
    for (const Clue &library : found) {
        const QString vendor = vendorOf(libraryStem(library.value));
        if (!vendor.isEmpty() && vendor != tool.vendor)
            others.append({vendor, {}, library.origin});
    }
    addNames(tool, tr("Also found"), others);
}

Origin failureOf(const ToolchainIndex &index, const Search &search, bool isChosen)
{
    const Clue library = index.setting({u"BLAS_BLAS_LIBRARY", u"BLAS_OPENBLAS_LIBRARY", u"BLAS_LIBRARIES",
                                        u"OPENBLAS_LIB", u"OPENBLAS_LIBRARY", u"OPENBLAS_DIR"});
    // Packages that merely use MKL if it is there look for it too.
    const Clue mkl = isChosen ? index.setting({u"MKL_DIR", u"MKL_ROOT_DIR", u"MKL_LIBRARIES_MKL_LIBRARY"}) : Clue{};
    const Origin failure = firstFailure(search, {library, mkl});
    const Check *check = index.check({u"Looking for sgemm", u"Looking for cblas_", u"Looking for Fortran sgemm"});
    return !failure.isValid() && check && !check->passed ? check->origin : failure;
}

} // namespace

void describeBlas(Tool &tool, const ToolchainIndex &index)
{
    const Search standard = index.search({u"BLAS", u"LAPACK"});
    const Search vendors = index.search({u"MKL", u"OPENBLAS", u"ATLAS", u"BLIS"});
    const Linkage linkage = index.linkage(isBlasLibrary);
    const QList<Clue> found = foundLibraries(index);
    const Clue choice = index.setting({u"BLAS", u"BLA_VENDOR", u"LAPACK_IMPL"});
    const QString chosen = chosenVendor(choice);
    const Clue library = libraryInUse(linkage, standard, found, chosen);
    tool.linkedBy = linkage.targets;

    takePath(tool, library);
    takeVendor(tool, {{}, vendorOf(libraryStem(library.value)), library.origin});
    if (!library && vendors) {
        takeVendor(tool, {{}, vendorOf(vendors.name.toLower()), vendors.origin});
        takePath(tool, vendors.locationClue());
    }
    const QString word = vendorInPath(u"blas"_s, baseName(tool.path)).sign;
    if (!tool.vendor.isEmpty() && !word.isEmpty())
        guessVersion(tool, library, word);
    cite(tool, standard.origin);
    const Search lapack = index.search({u"LAPACK"});
    if (lapack.location != tool.path)
        addCode(tool, tr("LAPACK"), lapack.locationClue());
    if (!chosen.isEmpty() && chosen != tool.vendor)
        addWords(tool, tr("Selected"), {{}, tr("%1, but not in use").arg(chosen), choice.origin}, Presence::Missing);
    else
        addWords(tool, tr("Selected"), {{}, chosen, choice.origin});
    addAlternatives(tool, found);
    // With several at hand and nothing that names the one in use, the pick is ours.
    if (linkage.libraries.isEmpty() && !standard && chosen != tool.vendor)
        tool.certainty = Certainty::Inferred;

    const bool isFound = standard || vendors || (library && !index.search({u"BLAS"}).hasFailed());
    settleState(tool, switchesFor(index, {u"BLAS", u"LAPACK"}),
                {isFound, failureOf(index, standard.hasFailed() ? standard : vendors, !chosen.isEmpty())});
}

} // namespace buildscope::toolchain
