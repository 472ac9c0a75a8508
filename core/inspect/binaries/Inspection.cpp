#include "core/inspect/binaries/Inspection.h"

#include "core/model/ForeignPath.h"
#include "core/model/Sorting.h"
#include "core/model/Wording.h"
#include "core/model/binaries/SymbolNames.h"

#include <QFileInfo>

#include <algorithm>

namespace buildscope {
namespace {

constexpr qsizetype mostUndefinedSymbols = 1000;

QStringList runtimeVersionsOf(const ElfFile &elf)
{
    QStringList needed;
    for (const NeededVersion &each : elf.neededVersions) {
        if (!each.isWeak)
            needed.append(each.version);
    }
    QStringList newest;
    for (const QString &runtime : {u"GLIBC"_s, u"GLIBCXX"_s, u"CXXABI"_s})
        newest.append(newestSymbolVersion(needed, runtime));
    newest.removeAll(QString());
    return newest;
}

template <class Predicate>
QString firstPathWhere(const QList<LinkedLibrary> &libraries, Predicate holds)
{
    const auto found =
        std::ranges::find_if(libraries, [&](const LinkedLibrary &library) { return holds(library.binary->elf); });
    return found == libraries.end() ? QString() : found->path;
}

} // namespace

Inspection::Inspection(const Build &build, const BinaryList &list, BinaryStore &store, const LoaderSettings &settings)
    : m_build(build)
    , m_list(list)
    , m_store(store)
    , m_settings(settings)
    , m_loader(store, settings)
    , m_linked(build.graph, list.path, store)
    , m_copies(build, list, store, settings.cache)
{
}

BuildBinaries Inspection::run(const Progress &progress)
{
    m_result = {.input = m_list.input,
                .path = m_list.path,
                .hasGpuDriver = QFileInfo::exists(u"/proc/driver/nvidia/version"_s),
                .libraryPath = m_settings.libraryPath,
                .requirements = m_list.requirements,
                .unbuiltTargets = m_list.unbuiltTargets};
    for (const StoredBinary *binary : m_list.binaries) {
        progress.step(
            tr("Following the libraries of %1 (%2 of %3)")
                .arg(baseName(binary->path), grouped(m_result.artifacts.size() + 1), grouped(m_list.binaries.size())));
        m_result.artifacts.append(inspect(*binary));
    }
    return m_result;
}

Artifact Inspection::inspect(const StoredBinary &root)
{
    Artifact artifact{.file = idOf(&root)};
    const ElfFile &elf = root.elf;
    const bool hasOwnLoader = elf.kind == BinaryKind::Program && !elf.interpreter.isEmpty();
    if (elf.needed.isEmpty() && !hasOwnLoader && !elf.isShared())
        return artifact;
    const auto fits = [&](const QString &interpreter) {
        const StoredBinary *loader = m_store.open(interpreter);
        return loader && loader->elf.machine.name == elf.machine.name;
    };
    if (!fits(hasOwnLoader ? elf.interpreter : m_settings.interpreter)) {
        artifact.isForeign = !fits(m_settings.interpreter);
        artifact.missingLoader = artifact.isForeign ? QString() : elf.interpreter;
        return artifact;
    }
    artifact.isForeign = elf.interpreter.contains(u"/ld-musl-") || !elf.needed.filter(u"libc.musl-"_s).isEmpty();
    if (artifact.isForeign)
        return artifact;

    const LoadSet set = m_loader.load(root);
    const QList<LinkedLibrary> linked =
        m_list.targets.contains(&root) ? m_linked.of(m_list.targets.value(&root)) : QList<LinkedLibrary>();
    for (qsizetype index = 1; index < set.objects.size(); ++index)
        artifact.searches.append(recordSearch(set, set.objects.at(index), linked));
    artifact.missingVersions = missingVersions(set, linked);
    artifact.replaced = m_linked.replaced(linked, set);
    if (set.isComplete())
        addUndefinedSymbols(artifact, set, linked);
    return artifact;
}

BinaryId Inspection::idOf(const StoredBinary *binary)
{
    if (!binary)
        return -1;
    if (const auto known = m_ids.constFind(binary); known != m_ids.constEnd())
        return *known;
    const ElfFile &elf = binary->elf;
    const Node *target = m_list.targets.contains(binary) ? &m_build.graph.node(m_list.targets.value(binary)) : nullptr;
    m_result.files.append({.path = binary->path,
                           .kind = target && target->kind == NodeKind::Module ? BinaryKind::Module : elf.kind,
                           .machine = elf.machine.name,
                           .soname = elf.soname,
                           .needed = elf.needed,
                           .rpath = elf.rpath.value_or(QString()),
                           .runpath = elf.runpath.value_or(QString()),
                           .runtimeVersions = runtimeVersionsOf(elf),
                           .gpuUnits = elf.gpuUnits,
                           .hasSections = elf.hasSections,
                           .target = target ? target->name : QString()});
    return *m_ids.insert(binary, static_cast<BinaryId>(m_result.files.size() - 1));
}

int Inspection::recordSearch(const LoadSet &set, const LoadedObject &object, const QList<LinkedLibrary> &linked)
{
    const StoredBinary *user = set.objects.at(object.loadedBy).binary;
    LibrarySearch search{
        .name = object.name, .neededBy = idOf(user), .file = idOf(object.binary), .steps = object.steps};
    const std::pair need(search.neededBy, search.name);
    for (auto [known, end] = m_searchesByNeed.equal_range(need); known != end; ++known) {
        if (m_result.searches.at(*known).steps == search.steps)
            return *known;
    }
    if (const SearchStep *invalid = search.step(SearchStep::Result::Invalid)) {
        const ElfFile &elf = m_store.open(invalid->path)->elf;
        search.problem = elf.isRead ? tr("is not a shared library.") : elf.problem;
    }
    if (!search.isFound()) {
        QStringList folders;
        for (const LinkedLibrary &library : linked)
            folders.append(parentFolder(library.path));
        for (const LoadedObject &other : set.objects) {
            if (other.binary)
                folders += m_loader.runPathFolders(other) << other.folder;
        }
        m_copies.find(search, user->elf.machine, folders);
    }
    m_result.searches.append(search);
    return *m_searchesByNeed.insert(need, static_cast<int>(m_result.searches.size() - 1));
}

QList<MissingVersion> Inspection::missingVersions(const LoadSet &set, const QList<LinkedLibrary> &linked)
{
    QList<MissingVersion> missing;
    for (const LoadedObject &user : set.objects) {
        for (const NeededVersion &need : user.binary ? user.binary->elf.neededVersions : QList<NeededVersion>()) {
            const LoadedObject *library = set.find(need.library);
            if (need.isWeak || !library || !library->binary)
                continue;
            // A library without any versions gets only a warning from the loader.
            const QStringList &defined = library->binary->elf.definedVersions;
            if (defined.isEmpty() || defined.contains(need.version))
                continue;
            missing.append({need.version, need.library, idOf(user.binary),
                            newestSymbolVersion(defined, splitSymbolVersion(need.version).first),
                            copyWithVersion(*library, need.version, linked)});
        }
    }
    return missing;
}

QString Inspection::copyWithVersion(const LoadedObject &library, const QString &version,
                                    const QList<LinkedLibrary> &linked)
{
    QList<LinkedLibrary> copies = rivalsOf(library, linked);
    // A part of glibc works only with the loader that it came with.
    if (!version.startsWith(u"GLIBC_")) {
        LibrarySearch search{.name = library.name};
        m_copies.find(search, library.binary->elf.machine, {});
        for (const QString &path : std::as_const(search.elsewhere))
            copies.append({path, m_store.open(path)});
    }
    return firstPathWhere(copies, [&version](const ElfFile &elf) { return elf.definedVersions.contains(version); });
}

void Inspection::addUndefinedSymbols(Artifact &artifact, const LoadSet &set, const QList<LinkedLibrary> &linked)
{
    QList<UnboundSymbol> unbound = m_symbols.unbound(set);
    if (unbound.isEmpty())
        return;
    QList<LinkedLibrary> others;
    for (const LoadedObject &object : set.objects)
        others += rivalsOf(object, linked);
    // For a library, it says nothing that a neighbour defines the symbol: the host may well load both.
    if (set.objects.first().binary->elf.kind == BinaryKind::Program) {
        others += linked;
        for (const StoredBinary *binary : m_list.binaries) {
            if (binary->elf.isShared())
                others.append({binary->path, binary});
        }
    }

    artifact.undefinedCount = static_cast<int>(unbound.size());
    unbound = sortedBy(
        unbound, [](const UnboundSymbol &each) { return std::pair(each.symbol->version.empty(), !each.similarIn); });
    for (const UnboundSymbol &each : unbound.mid(0, mostUndefinedSymbols)) {
        const auto defines = [&each](const ElfFile &elf) { return elf.symbols.defines(*each.symbol); };
        artifact.undefined.append({QString::fromUtf8(each.symbol->name), QString::fromUtf8(each.symbol->version),
                                   idOf(each.neededBy), firstPathWhere(others, defines),
                                   QString::fromUtf8(each.similar), each.similarIn ? each.similarIn->path : QString()});
    }
}

QList<LinkedLibrary> Inspection::rivalsOf(const LoadedObject &object, const QList<LinkedLibrary> &linked)
{
    QList<LinkedLibrary> rivals;
    for (const LinkedLibrary &library : linked) {
        if (library.binary != object.binary && library.binary->elf.soname == object.name)
            rivals.append(library);
    }
    for (const SearchStep &step : object.steps) {
        if (step.result == SearchStep::Result::Hidden)
            rivals.append({step.path, m_store.open(step.path)});
    }
    return rivals;
}

} // namespace buildscope
