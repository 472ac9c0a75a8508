#include "core/diagnose/binaries/LoadCase.h"

#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/ShellWords.h"
#include "core/model/Sorting.h"
#include "core/model/Wording.h"

#include <QHash>

#include <algorithm>

namespace buildscope::rules {
namespace {

using Result = SearchStep::Result;

constexpr qsizetype mostLoadTroubles = 200;

QString linkerFlagsVariable(const BinaryFile &file)
{
    return file.kind == BinaryKind::Program  ? u"CMAKE_EXE_LINKER_FLAGS"_s
           : file.kind == BinaryKind::Module ? u"CMAKE_MODULE_LINKER_FLAGS"_s
                                             : u"CMAKE_SHARED_LINKER_FLAGS"_s;
}

/// LD_LIBRARY_PATH without the folder that a search took its file from. Nothing if the copy would not win then, or if
/// another library is only there.
std::optional<QStringList> libraryPathWithoutWinner(const LoadCase &load, const LibrarySearch &search,
                                                    const QString &copy)
{
    const QString folder = parentFolder(search.path());
    const auto dependsOnFolder = [&](int index) {
        const LibrarySearch &other = load.binaries.searches.at(index);
        return parentFolder(other.path()) == folder && !other.step(Result::Hidden);
    };
    const SearchStep *next = search.step(Result::Hidden);
    if (!next || parentFolder(next->path) != parentFolder(copy)
        || std::ranges::any_of(load.artifact.searches, dependsOnFolder))
        return std::nullopt;
    QStringList folders = load.binaries.libraryPath.split(u':');
    const auto isWinner = [&folder](const QString &each) {
        return isAbsolutePath(each) ? normalPath(each) == folder : folder.endsWith(u'/' + normalPath(each));
    };
    if (folders.removeIf(isWinner) == 0)
        return std::nullopt;
    return folders;
}

} // namespace

QString LoadCase::failureTitle(const QString &cause) const
{
    return (isProgram() ? tr("%1 will not start: %2") : tr("%1 cannot be loaded: %2")).arg(root().name(), cause);
}

Diagnosis LoadCase::diagnosis(const QString &title, Severity severity) const
{
    return Diagnosis(context, title, severity).inPhase(Phase::Load).at(root().target);
}

void LoadCase::explainNeed(Diagnosis &diagnosis, const LibrarySearch &search) const
{
    if (search.neededBy != artifact.file)
        diagnosis.because(tr("It is needed by %1."), binaries.file(search.neededBy).path);
    if (!search.linkedAt.file.isEmpty())
        diagnosis.because(tr("The target %1 links it at %2.").arg(search.linkedBy, describe(search.linkedAt)));
    else
        diagnosis.because(tr("The target %1 links it."), search.linkedBy);
    diagnosis.seenAt(search.origin).seenAt(search.linkOrigin).aboutNodes({search.linkedNode});
    diagnosis.at(root().target, search.linkedAt).at(root().target, root().declaredAt);
}

const LibrarySearch *LoadCase::searchThatPassedOver(const QString &copy) const
{
    const auto replaced = std::ranges::find(artifact.replaced, copy, &ReplacedLibrary::linkedPath);
    if (replaced != artifact.replaced.end())
        return binaries.search(artifact, replaced->name);
    for (const int index : artifact.searches) {
        const LibrarySearch &search = binaries.searches.at(index);
        if (search.isFound() && std::ranges::count(search.steps, copy, &SearchStep::path) > 0)
            return &search;
    }
    return nullptr;
}

bool LoadCase::canRebuild(const BinaryFile &file) const
{
    const Build &build = context.build();
    const bool isInPlace = build.hasCache && (build.disk.checked || binaries.path == build.buildFolder);
    return isInPlace && !file.target.isEmpty();
}

QStringList LoadCase::buildCommand() const
{
    const BuildStructure &structure = context.build().structure;
    QStringList words{u"cmake"_s, u"--build"_s, context.buildFolder()};
    if (structure.configurations.size() > 1)
        words << u"--config"_s << structure.configuration;
    return words;
}

void LoadCase::adviseRunPath(Diagnosis &diagnosis, const LibrarySearch &search, const QString &folder) const
{
    const BinaryFile &user = binaries.file(search.neededBy);
    if (!canRebuild(root()) || containsAny(folder, {u",", u":", u"$"}))
        return;
    // A linker flag, unlike CMAKE_BUILD_RPATH, holds whatever the project sets, and comes before CMake's own run path.
    if (!user.target.isEmpty()) {
        diagnosis.advise(tr("Give %1 a run path to %2, and build again.").arg(user.target, folder))
            .extend(linkerFlagsVariable(user), shellQuoted(u"-Wl,-rpath,"_s + folder));
    } else if (user.runpath.isEmpty()) {
        diagnosis
            .advise(tr("Give %1 an RPATH to %2, and build again. Unlike a RUNPATH, it also counts for what %3 loads.")
                        .arg(root().target, folder, user.name()))
            .extend(linkerFlagsVariable(root()), shellQuoted(u"-Wl,--disable-new-dtags,-rpath,"_s + folder));
    }
}

void LoadCase::adviseRelinking(Diagnosis &diagnosis, const BinaryFile &file) const
{
    // Nothing is removed outside the build folder, whatever a pack says.
    if (!canRebuild(file) || !isUnder(normalPath(file.path), normalPath(context.realPath(context.buildFolder()))))
        return;
    diagnosis.advise(tr("Link %1 again, against the libraries that are there now.").arg(file.target))
        .run({u"cmake"_s, u"-E"_s, u"remove"_s, file.path})
        .run(buildCommand());
}

void LoadCase::advisePreferring(Diagnosis &diagnosis, const LibrarySearch &search, const QString &copy) const
{
    const SearchStep *taken = search.step(Result::Taken);
    const SearchRoute route = taken ? taken->route : SearchRoute::Default;
    const QString folder = parentFolder(copy);
    const bool isInSystem = startsWithAny(folder, {u"/lib", u"/usr/lib"});
    if (route != SearchRoute::Environment && route != SearchRoute::Path && !isInSystem)
        adviseRunPath(diagnosis, search, folder);

    const auto shortened =
        route == SearchRoute::Environment ? libraryPathWithoutWinner(*this, search, copy) : std::nullopt;
    if (shortened) {
        diagnosis.advise(tr("Take %1 off LD_LIBRARY_PATH.").arg(parentFolder(search.path())))
            .run(shortened->isEmpty() ? Command{{u"unset"_s, u"LD_LIBRARY_PATH"_s}}
                                      : Command{{}, {{u"LD_LIBRARY_PATH"_s, shortened->join(u':')}}});
    } else if (route < SearchRoute::Environment || isInSystem || baseName(copy) != search.name) {
        diagnosis.advise(tr("For this shell, have the loader take %1 before it searches.").arg(copy))
            .run(prepending(u"LD_PRELOAD"_s, copy));
    } else {
        diagnosis.advise(tr("For this shell, put %1 first on LD_LIBRARY_PATH.").arg(folder))
            .run(prepending(u"LD_LIBRARY_PATH"_s, folder));
    }
}

Diagnoses diagnoseEachBinary(const RunContext &context, QList<LoadTrouble> (*troublesOf)(const LoadCase &))
{
    const BuildBinaries *binaries = context.build().binaries.get();
    if (!binaries)
        return {};
    QList<const Artifact *> artifacts;
    for (const Artifact &artifact : binaries->artifacts)
        artifacts.append(&artifact);
    artifacts = sortedBy(artifacts, [binaries](const Artifact *each) { return binaries->file(each->file).kind; });

    Diagnoses found;
    QHash<QString, qsizetype> indexByKey;
    QList<QStringList> others;
    for (const Artifact *artifact : std::as_const(artifacts)) {
        const LoadCase load{context, *binaries, *artifact};
        for (const LoadTrouble &trouble : troublesOf(load)) {
            if (const auto known = indexByKey.constFind(trouble.key); known != indexByKey.constEnd()) {
                found[*known].seenAt(trouble.origin).aboutNodes({load.root().target});
                others[*known].append(binaries->label(load.root()));
            } else if (found.size() < mostLoadTroubles) {
                indexByKey.insert(trouble.key, found.size());
                found.append(trouble.describe().seenAt(trouble.origin));
                others.emplace_back();
            }
        }
    }
    for (qsizetype index = 0; index < found.size(); ++index)
        found[index].because(tr("The same goes for %1."), listed(others.at(index)));
    return found;
}

Command prepending(const QString &variable, const QString &path)
{
    return {{}, {{variable, path, u':'}}};
}

} // namespace buildscope::rules
