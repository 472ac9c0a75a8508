#include "core/export/BuildJson.h"

#include "core/analysis/summary/ToolUse.h"
#include "core/model/Lookups.h"

namespace buildscope {
namespace {

template <class Items, class Convert>
QJsonArray arrayOf(const Snapshot &snapshot, const Items &items, Convert convert)
{
    QJsonArray array;
    for (const auto &item : items)
        array.append(convert(snapshot, item));
    return array;
}

QJsonObject placeJson(const StackFrame &place)
{
    return {{u"file"_s, place.file}, {u"line"_s, place.line > 0 ? QJsonValue(place.line) : QJsonValue()}};
}

QJsonObject variableJson(const Snapshot &snapshot, const Variable &variable)
{
    return {{u"name"_s, variable.name},
            {u"type"_s, toString(variable.type)},
            {u"value"_s, variable.value},
            {u"default"_s, variable.defaultValue ? QJsonValue(*variable.defaultValue) : QJsonValue()},
            {u"declaredAt"_s, variable.declaredAt.file.isEmpty() ? QJsonValue() : placeJson(variable.declaredAt)},
            {u"help"_s, variable.help},
            {u"advanced"_s, variable.advanced},
            {u"modified"_s, variable.modified},
            {u"choices"_s, QJsonArray::fromStringList(variable.choices)},
            {u"evidence"_s, evidenceJson(snapshot, {variable.origin})}};
}

QJsonObject frameJson(const Snapshot & /*snapshot*/, const StackFrame &frame)
{
    QJsonObject json = placeJson(frame);
    json.insert(u"command"_s, stringOrNull(frame.command));
    return json;
}

QJsonValue declarationJson(const Snapshot &snapshot, PlaceId place)
{
    const CodePlaces &places = snapshot.build.graph.places();
    const StackFrame declaration = places.declaration(place);
    if (declaration.file.isEmpty())
        return {};
    QJsonObject json = placeJson(declaration);
    if (const QList<StackFrame> stack = places.stack(place); stack.size() > 1)
        json.insert(u"stack"_s, arrayOf(snapshot, stack, frameJson));
    return json;
}

QJsonObject linkJson(const Snapshot &snapshot, const Link &link)
{
    QJsonObject json{{u"to"_s, snapshot.build.graph.node(link.to).name},
                     {u"kind"_s, toString(link.kind)},
                     {u"declaredAt"_s, declarationJson(snapshot, link.declaredAt)}};
    if (link.scope != LinkScope::General)
        json.insert(u"scope"_s, link.scope == LinkScope::Debug ? u"debug"_s : u"optimized"_s);
    if (link.certainty == Certainty::Inferred)
        json.insert(u"certainty"_s, u"inferred"_s);
    return json;
}

QJsonObject detailJson(const Snapshot &snapshot, const ToolDetail &detail)
{
    return {{u"label"_s, detail.label},
            {u"value"_s, stringOrNull(detail.value)},
            {u"state"_s, toString(detail.state)},
            {u"evidence"_s, evidenceJson(snapshot, detail.evidence)}};
}

QJsonObject toolJson(const Snapshot &snapshot, const Tool &tool)
{
    const ToolUse use = useOf(tool, snapshot.build);
    return {{u"id"_s, tool.id},
            {u"state"_s, toString(tool.state)},
            {u"used"_s, use == ToolUse::Unknown ? QJsonValue() : QJsonValue(use == ToolUse::Used)},
            {u"tooOldVersion"_s, stringOrNull(tool.tooOldVersion)},
            {u"vendor"_s, stringOrNull(tool.vendor)},
            {u"version"_s, stringOrNull(tool.version)},
            {u"path"_s, stringOrNull(tool.path)},
            {u"architectures"_s, QJsonArray::fromStringList(tool.architectures)},
            {u"certainty"_s, tool.certainty == Certainty::Stated ? u"stated"_s : u"inferred"_s},
            {u"details"_s, arrayOf(snapshot, tool.details, detailJson)},
            {u"evidence"_s, evidenceJson(snapshot, tool.evidence)}};
}

QJsonObject packageJson(const Snapshot &snapshot, const Package &package)
{
    return {{u"name"_s, package.name},
            {u"state"_s, toString(package.state)},
            {u"version"_s, stringOrNull(package.version)},
            {u"location"_s, stringOrNull(package.location)},
            {u"variables"_s, QJsonArray::fromStringList(package.variables)},
            {u"impact"_s, package.impact ? QJsonValue(toString(*package.impact)) : QJsonValue()},
            {u"reason"_s, stringOrNull(package.reason)},
            {u"neededBy"_s, QJsonArray::fromStringList(package.neededBy)},
            {u"neededThrough"_s, QJsonArray::fromStringList(package.neededThrough)},
            {u"evidence"_s, evidenceJson(snapshot, package.evidence)}};
}

QJsonObject runJson(const Snapshot &snapshot, const Run &run)
{
    QJsonObject options;
    for (const Variable &option : run.options)
        options.insert(option.name, option.value);
    return {{u"line"_s, lineOrNull(run.origin)},
            {u"outcome"_s, toString(run.outcome)},
            {u"command"_s, stringOrNull(run.command.text)},
            {u"options"_s, options},
            {u"seconds"_s, run.seconds ? QJsonValue(*run.seconds) : QJsonValue()},
            {u"evidence"_s, evidenceJson(snapshot, {run.origin})}};
}

QJsonObject remedyJson(const Snapshot & /*snapshot*/, const Remedy &remedy)
{
    return {{u"text"_s, remedy.text},
            {u"command"_s, stringOrNull(remedy.command)},
            {u"needsEditing"_s, remedy.needsEditing}};
}

QJsonObject partJson(const Snapshot &snapshot, const NamedPart &part)
{
    return {{u"name"_s, part.name}, {u"evidence"_s, evidenceJson(snapshot, {part.origin})}};
}

QJsonObject staleJson(const Snapshot &snapshot, const StaleSource &stale)
{
    return {{u"reason"_s, stale.reason}, {u"evidence"_s, evidenceJson(snapshot, {stale.origin})}};
}

QJsonObject rejectedJson(const Snapshot & /*snapshot*/, const RejectedCandidate &candidate)
{
    return {{u"path"_s, candidate.path}, {u"reason"_s, candidate.why()}};
}

QJsonObject lookupJson(const Snapshot &snapshot, const Lookup &lookup)
{
    return {{u"name"_s, lookup.name},
            {u"requestedVersion"_s, stringOrNull(lookup.requestedVersion)},
            {u"fileNames"_s, QJsonArray::fromStringList(lookup.fileNames)},
            {u"folders"_s, QJsonArray::fromStringList(lookup.folders)},
            {u"chosenFile"_s, stringOrNull(lookup.chosenFile)},
            {u"chosenVersion"_s, stringOrNull(lookup.chosenVersion)},
            {u"rejected"_s, arrayOf(snapshot, lookup.rejected, rejectedJson)},
            {u"evidence"_s, evidenceJson(snapshot, {lookup.origin})}};
}

QJsonObject issueJson(const Snapshot &snapshot, const ReadIssue &issue)
{
    return {{u"message"_s, issue.message}, {u"evidence"_s, evidenceJson(snapshot, {issue.origin})}};
}

} // namespace

QJsonObject nodeJson(const Snapshot &snapshot, const Node &node)
{
    return {{u"name"_s, node.name},
            {u"kind"_s, toString(node.kind)},
            {u"folder"_s, stringOrNull(node.folder)},
            {u"declaredAt"_s, declarationJson(snapshot, node.declaredAt)},
            {u"outputs"_s, QJsonArray::fromStringList(node.outputs)},
            {u"aliases"_s, QJsonArray::fromStringList(node.aliases)},
            {u"linkFlags"_s, QJsonArray::fromStringList(node.linkFlags)},
            {u"links"_s, node.linksRecorded ? QJsonValue(arrayOf(snapshot, node.links, linkJson)) : QJsonValue()},
            {u"evidence"_s, evidenceJson(snapshot, node.evidence)}};
}

QJsonObject findingJson(const Snapshot &snapshot, const Finding &finding)
{
    return {{u"rule"_s, finding.rule},
            {u"severity"_s, toString(finding.severity)},
            {u"key"_s, finding.key},
            {u"phase"_s, stringOrNull(toString(finding.phase == Phase::Probe ? Phase::Configure : finding.phase))},
            {u"target"_s, stringOrNull(finding.target)},
            {u"title"_s, finding.title},
            {u"detail"_s, finding.detail},
            {u"fix"_s, finding.fix()},
            {u"commands"_s, QJsonArray::fromStringList(finding.commands())},
            {u"remedies"_s, arrayOf(snapshot, finding.remedies, remedyJson)},
            {u"guess"_s, finding.isGuess},
            {u"run"_s, finding.run > 0 ? QJsonValue(finding.run) : QJsonValue()},
            {u"followers"_s, arrayOf(snapshot, finding.followers, findingJson)},
            {u"evidence"_s, evidenceJson(snapshot, finding.evidence)}};
}

QJsonObject buildJson(const Snapshot &snapshot)
{
    const Build &build = snapshot.build;
    return {
        {u"format"_s, jsonFormat},
        {u"name"_s, stringOrNull(build.name)},
        {u"version"_s, stringOrNull(build.version)},
        {u"cmakeVersion"_s, stringOrNull(build.cmakeVersion)},
        {u"generator"_s, stringOrNull(build.generator)},
        {u"buildType"_s, stringOrNull(build.buildType)},
        {u"sourceFolder"_s, stringOrNull(build.sourceFolder)},
        {u"buildFolder"_s, stringOrNull(build.buildFolder)},
        {u"outcome"_s, toString(build.outcome)},
        {u"note"_s, stringOrNull(snapshot.note)},
        {u"variables"_s, arrayOf(snapshot, build.variables, variableJson)},
        {u"nodes"_s, arrayOf(snapshot, build.graph.nodes(), nodeJson)},
        {u"toolchain"_s, arrayOf(snapshot, build.toolchain, toolJson)},
        {u"packages"_s, arrayOf(snapshot, build.packages, packageJson)},
        {u"lookups"_s, build.lookups ? QJsonValue(arrayOf(snapshot, build.lookups->all, lookupJson)) : QJsonValue()},
        {u"languages"_s, QJsonArray::fromStringList(build.structure.languages)},
        {u"configurations"_s, QJsonArray::fromStringList(build.structure.configurations)},
        {u"subprojects"_s, arrayOf(snapshot, build.structure.subprojects, partJson)},
        {u"externalProjects"_s, arrayOf(snapshot, build.structure.externalProjects, partJson)},
        {u"findModules"_s, arrayOf(snapshot, build.structure.findModules, partJson)},
        {u"staleSources"_s, arrayOf(snapshot, build.structure.staleSources, staleJson)},
        {u"runs"_s, arrayOf(snapshot, build.runs, runJson)},
        {u"findings"_s, arrayOf(snapshot, snapshot.findings, findingJson)},
        {u"readIssues"_s, arrayOf(snapshot, snapshot.readIssues, issueJson)}};
}

QJsonObject checkJson(const Snapshot &snapshot, const QList<Finding> &findings)
{
    return {{u"format"_s, jsonFormat},
            {u"outcome"_s, toString(snapshot.build.outcome)},
            {u"checked"_s, snapshot.hasCheckableInput},
            {u"findings"_s, arrayOf(snapshot, findings, findingJson)}};
}

} // namespace buildscope
