#include "core/load/OpenedInput.h"

#include "core/input/Archive.h"
#include "core/input/BuildFolder.h"
#include "core/input/FolderFiles.h"
#include "core/input/InputError.h"
#include "core/load/Pack.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

#include <QDateTime>
#include <QDir>

namespace buildscope {
namespace {

/// Splits "log.txt#3", unless a file is really called that.
std::pair<QString, int> splitRun(const QString &path)
{
    bool isNumber = false;
    const int run = path.section(u'#', -1).toInt(&isNumber);
    if (!isNumber || !path.contains(u'#') || QFileInfo::exists(path))
        return {path, 0};
    if (run < 1)
        throw InputError{tr("%1 names no run: they are counted from 1.").arg(path)};
    return {path.section(u'#', 0, -2), run};
}

/// Archives are often made from the folder above, or from a whole checkout.
MemoryFiles buildInArchive(MemoryFiles files, QList<ReadIssue> &issues)
{
    const QStringList builds = isBuildFolder(files, {}) ? QStringList() : buildFoldersBeneath(files);
    if (builds.size() > 1) {
        issues.append({tr("The archive holds several builds, and %1 was opened. Unpack it to open %2.")
                           .arg(builds.first(), listed(builds.mid(1)))});
    }
    if (!builds.isEmpty()) {
        MemoryFiles build = files.beneath(builds.first());
        for (const QString &name : files.files({})) {
            if (!build.contains(name))
                build.add(name, files.read(name), files.modified(name));
        }
        return build;
    }
    while (files.files({}).isEmpty() && files.folders({}).size() == 1)
        files = files.beneath(files.folders({}).first());
    return files;
}

OpenedInput openFile(const QString &path, const QByteArray &bytes, const Progress &progress)
{
    OpenedInput input{.name = baseName(path), .files = std::make_shared<MemoryFiles>()};
    const std::optional<Unpacked> archive = unpackArchive(path, bytes, progress);
    if (!archive) {
        input.looseFiles.append({input.name, bytes});
        return input;
    }
    const QStringList paths = archive->files.paths();
    if (paths.isEmpty())
        throw InputError{archive->issues.value(0, {tr("%1 holds no text: it is empty or binary.").arg(path)}).message};

    if (const std::optional<Pack> pack = readPack(archive->files, path)) {
        input = openPack(*pack);
    } else if (paths.size() == 1) {
        input.looseFiles.append({baseName(paths.first()), archive->files.read(paths.first())});
    } else {
        input.files = std::make_shared<MemoryFiles>(buildInArchive(archive->files, input.issues));
        input.isFolder = true;
    }
    input.issues += archive->issues;
    return input;
}

OpenedInput openFolder(const QString &path)
{
    const QDir folder(path);
    if (!folder.isReadable())
        throw InputError{tr("%1 cannot be read: permission denied.").arg(path)};
    return {.name = baseName(QDir::cleanPath(folder.absolutePath())),
            .files = std::make_shared<FolderFiles>(path),
            .isFolder = true,
            .localFolder = path.startsWith(u':') ? QString() : folder.canonicalPath()};
}

void addLog(OpenedInput &input, const QString &path, const Progress &progress)
{
    const QFileInfo log(path);
    const QList<LooseFile> files = openFile(path, readFile(path), progress).looseFiles;
    if (files.size() != 1)
        throw InputError{tr("%1 is an archive of several files, not a log.").arg(path)};
    input.looseFiles.append({files.first().name, files.first().bytes, log.lastModified().toMSecsSinceEpoch()});
}

} // namespace

OpenedInput openInput(const LoadRequest &request, const Progress &progress)
{
    const auto [path, run] = splitRun(request.path);
    OpenedInput input;
    if (request.bytes)
        input = openFile(path, *request.bytes, progress);
    else if (path == u"-")
        input = openFile(u"stdin"_s, readStandardInput(), progress);
    else
        input = QFileInfo(path).isDir() ? openFolder(path) : openFile(path, readFile(path), progress);
    for (const QString &log : request.logs)
        addLog(input, log, progress);
    if (run > 0)
        input.choice.run = run;
    if (!request.configuration.isEmpty())
        input.choice.configuration = request.configuration;
    return input;
}

OpenedInput openPack(const Pack &pack)
{
    OpenedInput input{.name = pack.name,
                      .choice = pack.choice,
                      .files = std::make_shared<MemoryFiles>(pack.files),
                      .disk = pack.disk};
    for (const QString &name : pack.inputs) {
        if (pack.files.contains(name))
            input.looseFiles.append({name, pack.files.read(name), pack.files.modified(name)});
        else
            input.issues.append({tr("The pack lacks %1, which its manifest lists.").arg(name)});
    }
    return input;
}

} // namespace buildscope
