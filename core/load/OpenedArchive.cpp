#include "core/load/OpenedArchive.h"

#include "core/input/BuildFolder.h"
#include "core/input/InputError.h"
#include "core/input/JobLogs.h"
#include "core/input/Limits.h"
#include "core/load/Pack.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

namespace buildscope {
namespace {

OpenedInput asFolder(const QString &name, const MemoryFiles &files)
{
    return {.name = name, .files = std::make_shared<MemoryFiles>(files), .isFolder = true};
}

MemoryFiles withoutOuterFolders(MemoryFiles files)
{
    while (files.files({}).isEmpty() && files.folders({}).size() == 1) {
        const QString folder = files.folders({}).first();
        if (holdsJobSteps(files, folder) || folder.startsWith(u'.') || folder == u"CMakeFiles"
            || folder.endsWith(u".xcodeproj"))
            break;
        files = files.beneath(folder);
    }
    return files;
}

/// Archives are often made from the folder above, or from a whole checkout, where the logs lie beside the builds.
/// Among several builds, "debug.log" belongs to "debug".
QList<OpenedInput> buildsBeneath(const QString &name, const MemoryFiles &files, const QStringList &folders)
{
    if (folders.size() > limits::packedBuilds)
        throw InputError{tr("%1 holds more than the limit of %2 builds.").arg(name, grouped(limits::packedBuilds))};
    const bool isOnlyBuild = folders.size() == 1;
    QList<OpenedInput> builds;
    for (const QString &folder : folders) {
        MemoryFiles build = files.beneath(folder);
        for (const QString &file : files.files({})) {
            if (!build.contains(file) && (isOnlyBuild || file.startsWith(baseName(folder) + u'.')))
                build.add(file, files.read(file), files.modified(file));
        }
        builds.append(asFolder(isOnlyBuild ? name : folder, build));
    }
    return builds;
}

QList<OpenedInput> openPlainArchive(const QString &path, const Unpacked &archive)
{
    const QString name = baseName(path);
    const QStringList paths = archive.files.paths();
    if (paths.size() == 1 && archive.innerArchives.isEmpty()) {
        return {{.name = name,
                 .files = std::make_shared<MemoryFiles>(),
                 .looseFiles = {{baseName(paths.first()), archive.files.read(paths.first())}}}};
    }
    const MemoryFiles files = withoutOuterFolders(archive.files);
    if (isBuildFolder(files, {}))
        return {asFolder(name, files)};
    if (const QStringList folders = buildFoldersBeneath(files); !folders.isEmpty())
        return buildsBeneath(name, files, folders);

    OpenedInput input = asFolder(name, files);
    if (!archive.innerArchives.isEmpty()) {
        input.issues.append({tr("Archives within an archive are not opened. Unpack %1, and open %2.")
                                 .arg(name, listed(archive.innerArchives))});
    } else if (paths.isEmpty()) {
        throw InputError{archive.issues.value(0, {tr("%1 holds no text: it is empty or binary.").arg(path)}).message};
    }
    return {input};
}

} // namespace

QList<OpenedInput> openArchive(const QString &path, const Unpacked &archive)
{
    QList<OpenedInput> builds;
    for (const Pack &pack : readPacks(archive.files, path))
        builds.append(openPack(pack));
    if (builds.isEmpty())
        builds = openPlainArchive(path, archive);
    for (OpenedInput &build : builds) {
        build.issues += archive.issues;
        build.isOneOfSeveral = builds.size() > 1;
    }
    return builds;
}

} // namespace buildscope
