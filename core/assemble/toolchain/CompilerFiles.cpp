#include "core/assemble/toolchain/CompilerFiles.h"

#include "core/model/Version.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope::toolchain {
namespace {

QString versionFolder(const QString &version)
{
    return u"CMakeFiles/"_s + version;
}

/// The newest first.
QStringList recordedVersions(const FileSet &files)
{
    QStringList versions = files.folders(u"CMakeFiles"_s);
    versions.removeIf([&files](const QString &name) {
        return versionOf(name).segmentCount() < 3 || files.files(versionFolder(name)).isEmpty();
    });
    std::ranges::sort(versions, std::greater(), [](const QString &name) { return versionOf(name); });
    return versions;
}

bool isRecordFile(const QString &name)
{
    return name == u"CMakeSystem.cmake" || (name.startsWith(u"CMake") && name.endsWith(u"Compiler.cmake"));
}

QStringList recordFiles(const FileSet &files, const QString &folder)
{
    QStringList paths;
    for (const QString &name : files.files(folder)) {
        if (isRecordFile(name))
            paths.append(childPath(folder, name));
    }
    return paths;
}

void markStale(Build &build, Sources &sources, const QString &version)
{
    const QString folder = versionFolder(version);
    const auto text = sources.open(recordFiles(sources.files(), folder).value(0), SourceKind::Other);
    if (!text)
        return;
    build.structure.staleSources.append({tr("%1 was left by another CMake than the %2 that last configured this build.")
                                             .arg(folder, build.cmakeVersion),
                                         text->origin(0)});
}

void openCurrentFiles(Build &build, Sources &sources)
{
    const QStringList versions = recordedVersions(sources.files());
    if (build.cmakeVersion.isEmpty())
        build.cmakeVersion = versions.value(0);
    // A folder's name can go on where the cache's version ends: 2.8.12.2, 3.28.0-rc1.
    const auto current = std::ranges::find_if(versions, [&build](const QString &version) {
        return versionOf(build.cmakeVersion).isPrefixOf(versionOf(version));
    });
    for (auto version = versions.begin(); version != versions.end(); ++version) {
        if (version != current)
            markStale(build, sources, *version);
    }
    // Before CMake 2.8.10 there was no folder for each version.
    const QString folder = current == versions.end() ? u"CMakeFiles"_s : versionFolder(*current);
    for (const QString &path : recordFiles(sources.files(), folder))
        sources.open(path, SourceKind::CompilerFile);
}

} // namespace

Records readRecords(Build &build, Sources &sources)
{
    openCurrentFiles(build, sources);
    Records records;
    for (const SourceText &text : sources.ofKind(SourceKind::CompilerFile)) {
        const Parsed<SetScript> script = readSetCommands(text);
        records.described.commands += script.value.commands;
        sources.report(script.issues);
    }
    if (records.described.commands.isEmpty())
        records.identified =
            readIdentifications(sources.ofKind(SourceKind::ProbeLog) + sources.ofKind(SourceKind::ConfigureYaml));
    return records;
}

} // namespace buildscope::toolchain
