#include "core/inspect/binaries/BinaryList.h"

#include "core/input/InputError.h"
#include "core/inspect/binaries/InspectBinaries.h"
#include "core/inspect/binaries/Wheel.h"
#include "core/knowledge/FileNames.h"
#include "core/model/Wording.h"

#include <QDir>
#include <QDirIterator>
#include <QMap>

#include <utility>

namespace buildscope {
namespace {

using Input = BuildBinaries::Input;

constexpr qsizetype mostBinaries = 20'000;
constexpr qsizetype mostFilesInFolder = 500'000;

QByteArray startOfFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? file.read(binaryStartBytes) : QByteArray();
}

/// Calls the visitor for each file beneath a folder until it returns false. CMake's own folders hold only probes and
/// object files. Links to folders are not followed.
template <class Visitor>
void walkFiles(const QString &root, Visitor visit)
{
    for (QStringList folders{root}; !folders.isEmpty();) {
        QDirIterator entries(folders.takeFirst(), QDir::Files | QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot);
        while (entries.hasNext()) {
            const QFileInfo entry = entries.nextFileInfo();
            if (!entry.isDir()) {
                if (!visit(entry))
                    return;
            } else if (!entry.isSymLink() && entry.fileName() != u"CMakeFiles" && entry.fileName() != u".git") {
                folders.append(entry.filePath());
            }
        }
    }
}

bool isBinaryFile(const QFileInfo &file)
{
    return binaryFormatOf(startOfFile(file.filePath())) != BinaryFormat::None;
}

QList<const StoredBinary *> binariesInFolder(const QString &root, BinaryStore &store, const Progress &progress)
{
    QStringList files;
    QStringList links;
    qsizetype seen = 0;
    walkFiles(root, [&](const QFileInfo &file) {
        progress.stopIfCancelled();
        // The linker creates its output empty.
        if (isBinaryFile(file)
            || (file.fileName().contains(u".so") && isLibraryFile(file.fileName()) && file.size() == 0))
            (file.isSymLink() ? links : files).append(file.filePath());
        if (++seen > mostFilesInFolder || files.size() > mostBinaries) {
            throw InputError{tr("%1 holds more than the limit of %2 files or %3 binaries. Open a folder beneath it.")
                                 .arg(root, grouped(mostFilesInFolder), grouped(mostBinaries))};
        }
        return true;
    });
    files.sort();
    links.sort();
    QList<const StoredBinary *> binaries;
    for (const QString &path : files + links) {
        progress.step(tr("Reading %1").arg(path.mid(root.size() + 1)));
        binaries.append(store.open(path));
    }
    return binaries;
}

void addTargetFiles(BinaryList &list, const TargetGraph &graph, BinaryStore &store, const Progress &progress)
{
    for (NodeId id = 0; id < graph.size(); ++id) {
        const Node &node = graph.node(id);
        if (node.kind > NodeKind::Module || node.outputs.isEmpty())
            continue;
        progress.step(tr("Reading %1").arg(node.outputs.first()));
        // The File API names a versioned library by its link.
        const QFileInfo file(fileOfNode(node, list.path));
        if (const StoredBinary *binary = store.open(file.isSymLink() ? file.canonicalFilePath() : file.filePath())) {
            list.binaries.append(binary);
            list.targets.insert(binary, id);
        } else {
            list.unbuiltTargets.append(node.name);
        }
    }
}

/// Leaves out what cannot be read, and what is found in a folder but is not loaded by itself.
void keepUsable(BinaryList &list)
{
    QHash<const StoredBinary *, bool> seen{{nullptr, true}};
    QMap<QString, QStringList> namesByProblem;
    list.binaries.removeIf([&](const StoredBinary *binary) {
        if (std::exchange(seen[binary], true))
            return true;
        const ElfFile &elf = binary->elf;
        const bool isOnlyFile = list.input == Input::File;
        if (isOnlyFile && !elf.isRead && elf.format != BinaryFormat::Elf && elf.format != BinaryFormat::Archive)
            throw InputError{binary->path + u' ' + elf.problem};
        if (!elf.problem.isEmpty())
            namesByProblem[elf.problem].append(isOnlyFile ? binary->path
                                                          : QDir(list.path).relativeFilePath(binary->path));
        return !elf.isRead || (!isOnlyFile && (elf.kind == BinaryKind::Object || elf.machine.isGpu));
    });
    for (const auto &[problem, names] : namesByProblem.asKeyValueRange()) {
        const QString issue = names.first() + u' ' + problem;
        list.issues.append(names.size() == 1 ? issue : tr("%1 The same goes for %2.").arg(issue, listed(names.mid(1))));
    }
}

} // namespace

bool holdsBinaries(const QString &path)
{
    const QFileInfo info(path);
    if (info.isFile()) {
        const QByteArray start = startOfFile(path);
        return binaryFormatOf(start) != BinaryFormat::None || (start.startsWith("PK") && isWheel(path));
    }
    bool isFound = false;
    qsizetype seen = 0;
    walkFiles(path, [&](const QFileInfo &file) {
        isFound = isBinaryFile(file);
        return !isFound && ++seen < mostFilesInFolder;
    });
    return isFound;
}

BinaryList listBinaries(const Build &build, const QString &path, BinaryStore &store, const Progress &progress)
{
    const QFileInfo info(path);
    BinaryList list{.path = info.isDir() ? info.canonicalFilePath()
                                         : QDir(QFileInfo(info.path()).canonicalFilePath()).filePath(info.fileName())};
    if (info.isDir()) {
        list.input = build.hasCache ? Input::Build : Input::Folder;
        addTargetFiles(list, build.graph, store, progress);
        if (list.binaries.isEmpty() && list.unbuiltTargets.isEmpty())
            list.binaries = binariesInFolder(list.path, store, progress);
        if (list.binaries.isEmpty() && !build.hasCache && build.runs.isEmpty() && build.graph.isEmpty())
            throw InputError{tr("%1 holds no build, no program and no library.").arg(path)};
    } else if (startOfFile(path).startsWith("PK")) {
        const Wheel wheel = readWheel(list.path, store, progress);
        list.input = Input::Wheel;
        list.binaries = wheel.binaries;
        list.requirements = wheel.requirements;
        if (!wheel.damage.isEmpty())
            list.issues.append(tr("%1 is cut off or damaged: %2.").arg(info.fileName(), wheel.damage));
    } else {
        list.input = Input::File;
        list.binaries = {store.open(list.path)};
    }
    keepUsable(list);
    return list;
}

QString fileOfNode(const Node &node, const QString &buildFolder)
{
    const QString path = node.outputs.value(0, node.kind == NodeKind::File ? node.name : QString());
    return path.isEmpty() ? QString() : QDir::cleanPath(QDir(buildFolder).filePath(path));
}

} // namespace buildscope
