#include "core/load/LoadSnapshot.h"

#include "core/assemble/Disk.h"
#include "core/diagnose/Findings.h"
#include "core/input/BuildFolder.h"
#include "core/input/FolderFiles.h"
#include "core/input/InputError.h"
#include "core/knowledge/FileNames.h"
#include "core/load/OpenedInput.h"
#include "core/load/Pack.h"
#include "core/model/Wording.h"

#include <QDir>

#include <new>

namespace buildscope {
namespace {

/// The builds to offer in place of a folder that is not one itself.
QStringList buildsInstead(const Sources &sources, const QString &path)
{
    const FileSet &files = sources.files();
    const bool isSourceFolder = files.contains(u"CMakeLists.txt"_s);
    if (isBuildFolder(files, {}) || !(isSourceFolder || sources.all().isEmpty()))
        return {};
    QStringList builds;
    for (const QString &folder : buildFoldersBeneath(files))
        builds.append(QDir::cleanPath(QDir(path).filePath(folder)));
    return builds;
}

bool wasMadeIn(const Build &build, const QString &localFolder)
{
    return !localFolder.isEmpty() && !build.variables.value(u"CMAKE_CACHEFILE_DIR"_s).isEmpty()
           && QFileInfo(build.buildFolder).canonicalFilePath() == localFolder;
}

void addSourceManifests(Sources &sources, const QString &sourceFolder)
{
    const FolderFiles folder(sourceFolder);
    for (const auto &[name, kind] :
         {std::pair(u"vcpkg.json"_s, SourceKind::Vcpkg), std::pair(u"conanfile.txt"_s, SourceKind::Conanfile)}) {
        if (!sourceFolder.isEmpty() && sources.ofKind(kind).isEmpty() && folder.contains(name))
            addIfUsable(sources, folder, name);
    }
}

InputError nothingReadable(const Sources &sources, const QString &path)
{
    if (!sources.issues().isEmpty())
        return {tr("%1: %2").arg(path, sources.issues().first().message)};
    return {tr("%1 holds no CMake cache, configure log or dependency manifest. Open the folder that was given to "
               "cmake -B, or a file with the output of cmake.")
                .arg(path)};
}

LoadResult load(OpenedInput input, const LoadRequest &request, const Progress &progress)
{
    Sources sources(*input.files, progress);
    sources.report(input.issues);
    if (input.isFolder)
        addTopLevelFiles(sources);
    while (!input.looseFiles.isEmpty()) {
        LooseFile file = input.looseFiles.takeFirst(); // Taken, so that a large file's bytes go as soon as possible.
        sources.add(file.name, std::move(file.bytes), file.modified);
    }
    const QStringList others = input.localFolder.isEmpty() ? QStringList() : buildsInstead(sources, request.path);
    if (!others.isEmpty())
        return {nullptr, tr("%1 is not a build folder. Open one of those beneath it:").arg(request.path), others};

    auto snapshot = std::make_shared<Snapshot>();
    Build &build = snapshot->build;
    build = identifyBuild(sources, input.choice);
    build.openedFolder = input.localFolder;
    const bool looksAtDisk = request.checkPaths || wasMadeIn(build, input.localFolder);
    if (looksAtDisk)
        addSourceManifests(sources, build.sourceFolder);
    snapshot->inputCount = static_cast<int>(sources.all().size());
    assembleBuild(build, sources, input.choice);
    if (sources.all().isEmpty())
        throw nothingReadable(sources, request.path);
    if (build.name.isEmpty())
        build.name = build.sourceFolder.isEmpty() ? input.name : projectNamedBy(build.sourceFolder);
    if (looksAtDisk || input.disk.checked)
        addDiskFacts(build, looksAtDisk ? inspectDisk(build) : input.disk);

    progress.step(tr("Looking for problems"));
    snapshot->path = request.path;
    snapshot->localFolder = input.localFolder;
    snapshot->name = input.name;
    snapshot->onlyRun = input.choice.run;
    snapshot->parts = request.parts;
    snapshot->findings = findProblems(build);
    snapshot->readIssues = sources.issues();
    snapshot->sources = sources.all();
    return {snapshot};
}

LoadResult resultOf(const QString &path, const std::function<LoadResult()> &loading)
{
    try {
        return loading();
    } catch (const InputError &error) {
        return {nullptr, error.message};
    } catch (const std::bad_alloc &) {
        return {nullptr,
                tr("There is not enough memory to read %1. Cut out the part that holds the configure, and open that.")
                    .arg(path == u"-" ? tr("standard input") : path)};
    } catch (const Cancelled &) {
        return {};
    }
}

} // namespace

LoadResult loadSnapshot(const LoadRequest &request, const Progress &progress)
{
    return resultOf(request.path, [&] { return load(openInput(request, progress), request, progress); });
}

LoadResult loadSnapshot(const FileSet &files, const QString &name, const BuildChoice &choice)
{
    const std::shared_ptr<const FileSet> borrowed(&files, [](const FileSet *) { });
    return resultOf(name, [&] {
        return load({.name = name, .choice = choice, .files = borrowed, .isFolder = true}, {.path = name}, {});
    });
}

LoadResult loadSnapshot(const Pack &pack)
{
    return resultOf(pack.name, [&] { return load(openPack(pack), {.path = pack.name}, {}); });
}

} // namespace buildscope
