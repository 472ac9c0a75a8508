#include "core/export/binaries/LoadsJson.h"

#include "core/analysis/binaries/BinariesSummary.h"
#include "core/analysis/binaries/BinaryWording.h"
#include "core/export/BuildJson.h"
#include "core/model/binaries/SymbolNames.h"

namespace buildscope {
namespace {

QJsonValue lineJson(const StackFrame &place)
{
    return place.file.isEmpty() ? QJsonValue() : QJsonObject{{u"file"_s, place.file}, {u"line"_s, place.line}};
}

QJsonObject libraryJson(const BuildBinaries &binaries, const LibrarySearch &search)
{
    const SearchStep *taken = search.step(SearchStep::Result::Taken);
    QJsonObject library{{u"name"_s, search.name},
                        {u"path"_s, stringOrNull(search.path())},
                        {u"neededBy"_s, binaries.file(search.neededBy).path},
                        {u"via"_s, taken ? toString(taken->route) : QJsonValue()}};
    if (search.isFound() && !binaries.file(search.file).target.isEmpty())
        library.insert(u"target", binaries.file(search.file).target);
    if (!search.linkedAt.file.isEmpty())
        library.insert(u"declaredAt", lineJson(search.linkedAt));
    QJsonArray searched;
    QJsonArray hidden;
    for (const SearchStep &step : search.steps) {
        if (step.result == SearchStep::Result::Hidden) {
            hidden.append(step.path);
        } else if (!search.isFound()) {
            searched.append(QJsonObject{
                {u"path"_s, step.path}, {u"via"_s, toString(step.route)}, {u"result"_s, toString(step.result)}});
        }
    }
    if (!hidden.isEmpty())
        library.insert(u"hides", hidden);
    if (!search.isFound()) {
        library.insert(u"searched", searched);
        library.insert(u"elsewhere", QJsonArray::fromStringList(search.elsewhere));
    }
    return library;
}

QJsonValue gpuCodeJson(const BinaryFile &file)
{
    QJsonArray array;
    for (const GpuCode &code : file.gpuCode()) {
        array.append(QJsonObject{{u"architecture"_s, code.architecture},
                                 {u"kind"_s, code.isVirtual ? u"virtual"_s : u"real"_s}});
    }
    return file.hasSections || !array.isEmpty() ? array : QJsonValue();
}

QJsonObject binaryJson(const BuildBinaries &binaries, const Artifact &artifact, const QList<QJsonObject> &searches)
{
    const BinaryFile &file = binaries.file(artifact.file);
    QJsonArray libraries;
    for (const int index : artifact.searches)
        libraries.append(searches.at(index));
    QStringList undefined;
    for (const UndefinedSymbol &symbol : artifact.undefined)
        undefined.append(symbol.name);
    undefined.removeDuplicates();
    QStringList missingVersions;
    for (const MissingVersion &missing : artifact.missingVersions)
        missingVersions.append(missing.version);
    missingVersions.removeDuplicates();
    QJsonObject needs;
    for (const RuntimeNeed &need : runtimeNeeds(binaries, artifact)) {
        const auto [runtime, number] = splitSymbolVersion(need.version);
        needs.insert(runtime, number.toString());
    }
    const bool isFollowed = !artifact.isForeign && artifact.missingLoader.isEmpty();
    return {{u"path"_s, file.path},
            {u"kind"_s, toString(file.kind)},
            {u"machine"_s, stringOrNull(file.machine)},
            {u"target"_s, stringOrNull(file.target)},
            {u"declaredAt"_s, lineJson(file.declaredAt)},
            {u"loads"_s, artifact.isForeign ? QJsonValue() : !binaries.fails(artifact)},
            {u"needed"_s, QJsonArray::fromStringList(file.needed)},
            {u"needsVersions"_s, needs},
            {u"gpuCode"_s, gpuCodeJson(file)},
            {u"libraries"_s, isFollowed ? libraries : QJsonValue()},
            {u"missingVersions"_s, QJsonArray::fromStringList(missingVersions)},
            {u"undefined"_s, QJsonArray::fromStringList(undefined)}};
}

} // namespace

QJsonObject loadsJson(const Snapshot &snapshot)
{
    const BuildBinaries &binaries = *snapshot.build.binaries;
    QList<QJsonObject> searches;
    for (const LibrarySearch &search : binaries.searches)
        searches.append(libraryJson(binaries, search));
    QJsonArray array;
    for (const Artifact &artifact : binaries.artifacts)
        array.append(binaryJson(binaries, artifact, searches));
    QJsonArray issues;
    for (const ReadIssue &issue : snapshot.readIssues)
        issues.append(
            QJsonObject{{u"message"_s, issue.message}, {u"evidence"_s, evidenceJson(snapshot, {issue.origin})}});
    return {{u"format"_s, jsonFormat},
            {u"libraryPath"_s, binaries.libraryPath},
            {u"findings"_s, checkJson(snapshot, binariesFindings(snapshot)).value(u"findings")},
            {u"binaries"_s, array},
            {u"unbuilt"_s, QJsonArray::fromStringList(binaries.unbuiltTargets)},
            {u"readIssues"_s, issues}};
}

} // namespace buildscope
