#include "core/load/OpenedInput.h"

#include "core/input/FolderFiles.h"
#include "core/input/LocalPath.h"
#include "core/inspect/binaries/InspectBinaries.h"
#include "core/load/OpenedArchive.h"
#include "core/load/Pack.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

#include <QDateTime>
#include <QDirIterator>

#include <filesystem>

namespace buildscope {
namespace {

constexpr QLatin1StringView standardInputName("stdin");

std::filesystem::file_status statusOf(const QString &path)
{
    std::error_code error;
    return std::filesystem::status(nativePath(path), error);
}

/// Splits "log.txt#3", unless a file is really called that.
std::pair<QString, int> splitNumber(const QString &path)
{
    bool isNumber = false;
    const int number = path.section(u'#', -1).toInt(&isNumber);
    if (!isNumber || !path.contains(u'#') || exists(statusOf(path)))
        return {path, 0};
    if (number < 1)
        throw InputError{tr("%1 names no run or build: they are counted from 1.").arg(path)};
    return {path.section(u'#', 0, -2), number};
}

QList<OpenedInput> openFile(const QString &path, const QByteArray &bytes, const Progress &progress)
{
    if (const std::optional<Unpacked> archive = unpackArchive(path, bytes, progress))
        return openArchive(path, *archive);
    return {
        {.name = baseName(path), .files = std::make_shared<MemoryFiles>(), .looseFiles = {{baseName(path), bytes}}}};
}

/// A bundled example.
OpenedInput openResourceFolder(const QString &path)
{
    auto files = std::make_shared<MemoryFiles>();
    for (QDirIterator entry(path, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); entry.hasNext();) {
        const QFileInfo file = entry.nextFileInfo();
        files->add(QDir(path).relativeFilePath(file.filePath()), readFile(file.filePath()),
                   file.lastModified().toMSecsSinceEpoch());
    }
    return {.name = baseName(QDir::cleanPath(path)), .files = files, .isFolder = true};
}

OpenedInput openBinary(const QString &path, const LoadRequest &request)
{
    if (!request.takesLoneBinaries && !request.parts.testFlag(LoadPart::Binaries)) {
        throw InputError{tr("%1 is a binary file. To see what it loads, run \"buildscope-cli loads\" or "
                            "\"buildscope-cli check --binaries\" on it.")
                             .arg(path)};
    }
    return {.name = baseName(path), .files = std::make_shared<MemoryFiles>(), .binaries = path};
}

QList<OpenedInput> openPath(const QString &path, const LoadRequest &request, const Progress &progress)
{
    if (request.bytes)
        return openFile(path, *request.bytes, progress);
    if (path == u"-")
        return openFile(standardInputName, readStandardInput(request.onStandardInput), progress);
    if (path.startsWith(u":/") && QFileInfo(path).isDir())
        return {openResourceFolder(path)};
    if (is_directory(statusOf(path)))
        return {openFolder(path)};
    if (is_regular_file(statusOf(path)) && holdsBinaries(path))
        return {openBinary(path, request)};
    return openFile(path, readFile(path), progress);
}

/// Only the logs, and what was wrong with them.
OpenedInput openLogs(const LoadRequest &request, const Progress &progress)
{
    OpenedInput logs;
    for (const QString &path : request.logs) {
        const bool isPiped = path == u"-";
        const QByteArray bytes = isPiped ? readStandardInput(request.onStandardInput) : readFile(path);
        if (isPiped && QByteArrayView(bytes).trimmed().isEmpty()) {
            logs.issues.append({tr("Standard input was empty, so no log was read from it.")});
            continue;
        }
        const OpenedInput opened = openFile(isPiped ? standardInputName : path, bytes, progress).first();
        if (opened.looseFiles.size() != 1 || opened.isOneOfSeveral)
            throw InputError{tr("%1 is an archive of several files, not a log.").arg(path)};
        const std::optional<qint64> modified = isPiped ? QDateTime::currentMSecsSinceEpoch()
                                                       : FolderFiles(QFileInfo(path).path()).modified(baseName(path));
        logs.looseFiles.append({opened.looseFiles.first().name, opened.looseFiles.first().bytes, modified, true});
        logs.issues += opened.issues;
    }
    return logs;
}

} // namespace

QList<OpenedInput> openInput(const LoadRequest &request, const Progress &progress)
{
    // The logs come first, since the command that writes into standard input may still be making the folder.
    const OpenedInput logs = openLogs(request, progress);
    const auto [path, number] = splitNumber(request.path);
    QList<OpenedInput> inputs = openPath(path, request, progress);
    if (inputs.size() > 1 && number > inputs.size()) {
        throw InputError{
            tr("There is no build %1: %2 holds %3.").arg(QString::number(number), path, grouped(inputs.size()))};
    }
    if (inputs.size() > 1 && number > 0)
        inputs = {inputs.at(number - 1)};
    else if (number > 0)
        inputs.first().choice.run = number;

    OpenedInput &input = inputs.first();
    input.looseFiles += logs.looseFiles;
    input.issues += logs.issues;
    input.localInputs = request.logs + request.ruleFiles + (request.bytes ? QStringList() : QStringList(path));
    // Standard input may be redirected from a file.
    if (input.localInputs.removeAll(u"-") > 0)
        input.localInputs.append(u"/dev/stdin"_s);
    if (!request.configuration.isEmpty())
        input.choice.configuration = request.configuration;
    return inputs;
}

OpenedInput openFolder(const QString &path)
{
    std::error_code error;
    const std::filesystem::path real = canonical(nativePath(path), error);
    if (!error)
        std::filesystem::directory_iterator(real, error);
    if (error)
        throw InputError{tr("%1 cannot be read: %2.").arg(path, qt_error_string(error.value()))};
    return {.name = baseName(QDir::cleanPath(QDir(path).absolutePath())),
            .files = std::make_shared<FolderFiles>(path),
            .isFolder = true,
            .localFolder = decodedPath(real.c_str())};
}

OpenedInput openPack(const Pack &pack)
{
    OpenedInput input{.name = pack.name,
                      .choice = pack.choice,
                      .files = std::make_shared<MemoryFiles>(pack.files),
                      .disk = pack.disk,
                      .copiedTo = pack.copiedTo,
                      .note = pack.note};
    for (const QString &name : pack.inputs) {
        if (pack.files.contains(name))
            input.looseFiles.append({name, pack.files.read(name), pack.files.modified(name), pack.logs.contains(name)});
        else
            input.issues.append({tr("The pack lacks %1, which its manifest lists.").arg(name)});
    }
    return input;
}

} // namespace buildscope
