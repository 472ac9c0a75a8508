#include "core/diagnose/binaries/BinaryRules.h"
#include "core/diagnose/binaries/LoadCase.h"
#include "core/knowledge/Dependencies.h"
#include "core/knowledge/binaries/RuntimeLibraries.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"
#include "core/model/binaries/SymbolNames.h"

#include <QMap>

#include <algorithm>

namespace buildscope::rules {
namespace {

QString whereFrom(const LibrarySearch &search)
{
    const SearchStep *taken = search.step(SearchStep::Result::Taken);
    switch (taken ? taken->route : SearchRoute::Path) {
    case SearchRoute::Rpath:
        return tr("The loader takes %1, through an RPATH.").arg(search.path());
    case SearchRoute::Environment:
        return tr("The loader takes %1, through LD_LIBRARY_PATH.").arg(search.path());
    case SearchRoute::Runpath:
        return tr("The loader takes %1, through a RUNPATH.").arg(search.path());
    default:
        return tr("The loader takes %1.").arg(search.path());
    }
}

Diagnosis diagnoseMissingVersion(const LoadCase &load, const MissingVersion &missing, const LibrarySearch &search)
{
    const BinaryFile &user = load.binaries.file(missing.neededBy);
    const bool isShadowed = load.searchThatPassedOver(missing.foundIn) == &search;
    const bool isGlibc = missing.version.startsWith(u"GLIBC_");
    const bool isRuntime = isGlibc || startsWithAny(missing.version, {u"GLIBCXX_", u"CXXABI_", u"GCC_"});
    Diagnosis old = load.diagnosis(
        load.failureTitle((isShadowed ? tr("an older %1 hides the one that has %2") : tr("%1 is too old, and lacks %2"))
                              .arg(baseName(missing.library), missing.version)));
    old.underRule(isShadowed ? u"library-shadowed"_s : u"runtime-too-old"_s)
        .keyed({missing.version})
        .because(whereFrom(search))
        .because(tr("That copy goes up to %1."), missing.newest)
        .because(tr("%1 needs %2.").arg(user.name(), runtimeRelease(missing.version)))
        .because(tr("%1 has it."), missing.foundIn)
        .seenAt(missing.origin)
        .seenAt(search.origin)
        .at(user.target, user.declaredAt);
    if (!missing.foundIn.isEmpty())
        load.advisePreferring(old, search, missing.foundIn);
    if (isShadowed)
        return old;
    if (isGlibc)
        return old.advise(
            tr("Build %1 on the oldest system that must run it, or run it on a newer one. glibc cannot be replaced.")
                .arg(user.name()));
    if (!isRuntime)
        load.adviseRelinking(old, user);
    return old.advise(
        tr("Install a newer %1, or build %2 against this one.").arg(baseName(missing.library), user.name()));
}

/// Of the versions that one library lacks, the newest stands for all.
QList<LoadTrouble> missingVersionsOf(const LoadCase &load)
{
    const auto rank = [](const MissingVersion &missing) {
        const auto [name, number] = splitSymbolVersion(missing.version);
        return std::pair(name != u"CXXABI", number);
    };
    QMap<QString, const MissingVersion *> newest;
    for (const MissingVersion &missing : load.artifact.missingVersions) {
        const MissingVersion *&known = newest[missing.library];
        if (!known || rank(*known) < rank(missing))
            known = &missing;
    }
    QList<LoadTrouble> troubles;
    for (const MissingVersion *missing : std::as_const(newest)) {
        if (const LibrarySearch *search = load.binaries.search(load.artifact, missing->library)) {
            troubles.append({missing->library + missing->version, missing->origin,
                             [&load, missing, search] { return diagnoseMissingVersion(load, *missing, *search); }});
        }
    }
    return troubles;
}

/// The libraries from outside the system's folders that a file names.
QStringList ownLibrariesOf(const LoadCase &load, const BinaryFile &user)
{
    QStringList paths;
    for (const QString &name : user.needed) {
        const LibrarySearch *search = load.binaries.search(load.artifact, name);
        if (search && !search->isFromSystem())
            paths.append(search->path());
    }
    return paths;
}

void explainSimilar(Diagnosis &undefined, const UndefinedSymbol &symbol)
{
    const auto hasNewStrings = [](const QString &name) { return name.contains(u"cxx11"); };
    if (symbol.similar.isEmpty())
        return;
    undefined.because(tr("%1 has %2 instead.").arg(symbol.similarIn, elided(demangled(symbol.similar), 300)))
        .because(hasNewStrings(symbol.name) != hasNewStrings(symbol.similar)
                     ? tr("The two were built with different values of _GLIBCXX_USE_CXX11_ABI.")
                     : tr("So it was built against another version of that library."));
}

Diagnosis diagnoseUndefined(const LoadCase &load, const QList<const UndefinedSymbol *> &symbols)
{
    const UndefinedSymbol &symbol = *symbols.first();
    const BinaryFile &user = load.binaries.file(symbol.neededBy);
    const QString name = demangled(symbol.name);
    const LibrarySearch *shadowing = load.searchThatPassedOver(symbol.foundIn);
    const QString title =
        symbol.neededBy == load.artifact.file
            ? tr("%1 needs %2, which none of its libraries defines").arg(user.name(), elided(name, 100))
            : tr("%1 loads %2, which needs the undefined %3").arg(load.root().name(), user.name(), elided(name, 100));
    const bool isFatal = load.binaries.isFatal(load.artifact, symbol);
    Diagnosis undefined = load.diagnosis(title, isFatal ? Severity::Error : Severity::Warning);
    undefined.keyed({user.name(), name}).at(user.target, user.declaredAt).seenAt(symbol.origin);
    if (shadowing)
        undefined.because(tr("%1 has it.").arg(symbol.foundIn))
            .because(whereFrom(*shadowing))
            .seenAt(shadowing->origin);
    else
        undefined.because(tr("%1 has it, but is not loaded."), symbol.foundIn);
    explainSimilar(undefined, symbol);
    if (const std::optional<SymbolOwner> owner = ownerOfSymbol(name.section(u'(', 0, 0).section(u' ', -1)))
        undefined.because(tr("It belongs to %1."), owner->package);
    if (symbol.foundIn.isEmpty() && symbol.similar.isEmpty())
        undefined.because(tr("It may have been in another version of %1."), listed(ownLibrariesOf(load, user)));
    QStringList more;
    for (const UndefinedSymbol *other : symbols.mid(1))
        more.append(more.size() < 4 ? elided(demangled(other->name), 80) : QString());
    undefined.because(tr("The symbol is %1."), name == symbol.name ? QString() : elided(symbol.name, 300))
        .because(tr("Also undefined: %1."), listed(more, 3))
        .because(tr("Its version is %1."), symbol.version)
        .because(isFatal ? tr("The program stops when it first uses the symbol, or at its start.")
                         : tr("It fails unless the program that loads it defines the symbol."));

    if (shadowing) {
        load.advisePreferring(undefined, *shadowing, symbol.foundIn);
    } else if (!symbol.foundIn.isEmpty()) {
        undefined.advise(tr("For this shell, have %1 loaded too.").arg(baseName(symbol.foundIn)))
            .run(prepending(u"LD_PRELOAD"_s, symbol.foundIn))
            .advise(tr("For good, add it to the target_link_libraries of %1.").arg(load.binaries.label(user)));
        return undefined;
    }
    return undefined.advise(
        tr("Build %1 again from scratch against the installed libraries, or install the version that it was built against.")
            .arg(user.name()));
}

/// A host supplies a library's symbols, so these count only where another copy or version shows that they are wrong.
QList<LoadTrouble> undefinedSymbolsOf(const LoadCase &load)
{
    QMap<BinaryId, QList<const UndefinedSymbol *>> byUser;
    for (const UndefinedSymbol &symbol : load.artifact.undefined) {
        const bool isExplained =
            std::ranges::count(load.artifact.missingVersions, symbol.version, &MissingVersion::version) > 0;
        if (!isExplained
            && (load.binaries.isFatal(load.artifact, symbol) || !symbol.similar.isEmpty() || !symbol.foundIn.isEmpty()))
            byUser[symbol.neededBy].append(&symbol);
    }
    QList<LoadTrouble> troubles;
    for (const QList<const UndefinedSymbol *> &symbols : std::as_const(byUser)) {
        const UndefinedSymbol &first = *symbols.first();
        if (load.binaries.isFatal(load.artifact, first) || !load.binaries.isLoadedByProgram(first.neededBy)) {
            troubles.append({QString::number(first.neededBy), first.origin,
                             [&load, symbols] { return diagnoseUndefined(load, symbols); }});
        }
    }
    return troubles;
}

Diagnosis diagnoseReplaced(const LoadCase &load, const ReplacedLibrary &replaced, const LibrarySearch &search)
{
    Diagnosis shadowed = load.diagnosis(
        tr("%1 loads another %2 than the one that it was linked with").arg(load.root().name(), replaced.name),
        Severity::Warning);
    shadowed.keyed({replaced.name})
        .because(whereFrom(search))
        .because(tr("The build linked %1, which has other content.").arg(replaced.linkedPath))
        .seenAt(replaced.origin);
    load.explainNeed(shadowed, search);
    load.advisePreferring(shadowed, search, replaced.linkedPath);
    return shadowed;
}

Diagnosis diagnoseStub(const LoadCase &load, const LibrarySearch &search)
{
    Diagnosis stub =
        load.diagnosis(tr("%1 loads a stub of %2").arg(load.root().name(), search.name), Severity::Warning);
    stub.keyed({search.name})
        .because(whereFrom(search))
        .because(tr("A stub is only for linking: its functions do nothing."));
    if (const SearchStep *real = search.step(SearchStep::Result::Hidden))
        load.advisePreferring(stub, search, real->path);
    return stub.advise(tr("Keep %1 off LD_LIBRARY_PATH and out of run paths.").arg(parentFolder(search.path())));
}

QList<LoadTrouble> replacedLibrariesOf(const LoadCase &load)
{
    QList<LoadTrouble> troubles;
    for (const int index : load.artifact.searches) {
        const LibrarySearch &search = load.binaries.searches.at(index);
        if (runtimeFamilyOf(search.name) == u"driver" && search.path().contains(u"/stubs/"))
            troubles.append({search.name, search.origin, [&load, &search] { return diagnoseStub(load, search); }});
    }
    for (const ReplacedLibrary &replaced : load.artifact.replaced) {
        const LibrarySearch *search = load.binaries.search(load.artifact, replaced.name);
        // A missing version is the same trouble, and says more.
        if (search && std::ranges::count(load.artifact.missingVersions, replaced.name, &MissingVersion::library) == 0) {
            troubles.append({replaced.name, replaced.origin,
                             [&load, &replaced, search] { return diagnoseReplaced(load, replaced, *search); }});
        }
    }
    return troubles;
}

} // namespace

Diagnoses inspectSymbolVersions(const RunContext &context)
{
    return diagnoseEachBinary(context, missingVersionsOf);
}

Diagnoses inspectUndefinedSymbols(const RunContext &context)
{
    return diagnoseEachBinary(context, undefinedSymbolsOf);
}

Diagnoses inspectReplacedLibraries(const RunContext &context)
{
    return diagnoseEachBinary(context, replacedLibrariesOf);
}

} // namespace buildscope::rules
