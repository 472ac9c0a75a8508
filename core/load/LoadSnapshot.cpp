#include "core/load/LoadSnapshot.h"

#include "core/analysis/Findings.h"
#include "core/assemble/Disk.h"
#include "core/input/BuildFolder.h"
#include "core/input/FolderFiles.h"
#include "core/input/InputError.h"
#include "core/input/MemoryFiles.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

#include <QFileInfo>

namespace buildscope {
namespace {

std::shared_ptr<Snapshot> snapshotOf(Sources &sources, const QString &path, const BuildChoice &choice)
{
    auto snapshot = std::make_shared<Snapshot>();
    snapshot->path = path;
    snapshot->inputCount = static_cast<int>(sources.all().size());
    snapshot->build = assembleBuild(sources, choice);
    if (sources.all().isEmpty())
        throw InputError{tr("%1 holds no CMake cache, configure log or dependency manifest.").arg(path)};
    if (snapshot->build.name.isEmpty())
        snapshot->build.name = baseName(path);
    snapshot->sources = sources.all();
    snapshot->readIssues = sources.issues();
    return snapshot;
}

} // namespace

LoadResult loadSnapshot(const LoadRequest &request, const Progress &progress)
{
    try {
        QString path = request.path;
        BuildChoice choice{0, request.configuration};
        if (!QFileInfo::exists(path) && path.contains(u'#')) {
            choice.run = path.section(u'#', -1).toInt();
            path = path.section(u'#', 0, -2);
        }
        const bool isFolder = QFileInfo(path).isDir();
        const FolderFiles folder(path);
        const MemoryFiles none;
        Sources sources(isFolder ? static_cast<const FileSet &>(folder) : none, progress);
        if (isFolder)
            addTopLevelFiles(sources);
        else
            sources.add(baseName(path), request.bytes ? *request.bytes : readFile(path));
        for (const QString &log : request.logs)
            sources.add(baseName(log), readFile(log));
        auto snapshot = snapshotOf(sources, request.path, choice);
        snapshot->localFolder = isFolder ? QFileInfo(path).canonicalFilePath() : QString();
        if (request.checkPaths || (isFolder && snapshot->localFolder == snapshot->build.buildFolder))
            addDiskFacts(snapshot->build, inspectDisk(snapshot->build));
        snapshot->findings = findProblems(snapshot->build);
        return {snapshot};
    } catch (const InputError &error) {
        return {nullptr, error.message};
    } catch (const Cancelled &) {
        return {};
    }
}

LoadResult loadSnapshot(const FileSet &files, const QString &name, const BuildChoice &choice)
{
    try {
        const Progress progress;
        Sources sources(files, progress);
        addTopLevelFiles(sources);
        auto snapshot = snapshotOf(sources, name, choice);
        snapshot->findings = findProblems(snapshot->build);
        return {snapshot};
    } catch (const InputError &error) {
        return {nullptr, error.message};
    }
}

} // namespace buildscope
