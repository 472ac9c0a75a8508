#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "core/analysis/requirements/Baseline.h"
#include "core/analysis/requirements/UnmetRequirements.h"
#include "core/diagnose/Rules.h"
#include "core/export/CheckJson.h"
#include "core/export/FindingsText.h"
#include "core/export/Json.h"
#include "core/export/Sarif.h"
#include "core/export/Terminal.h"
#include "core/input/FolderFiles.h"
#include "core/model/Wording.h"

#include <QFileInfo>

#include <algorithm>
#include <cstdio>

namespace buildscope {
namespace {

void addCheckOptions(CommandLine &line)
{
    line.addFormats({u"text"_s, u"json"_s, u"sarif"_s});
    line.addChoice(u"fail-on"_s, tr("The least severity that makes the exit status 1."), {u"error"_s, u"warning"_s},
                   u"error"_s);
    line.addOption({u"ignore"_s, tr("Leave out the findings of a rule. May be repeated."), u"RULE"_s});
    line.addOption({u"require"_s,
                    tr("Make it an error unless this holds: cuda, cuda>=12.2, arch:90, target:NAME, "
                       "option:NAME=VALUE, optimized or not:CONDITION. May be repeated."),
                    u"CONDITION"_s});
    line.addOption({u"baseline"_s,
                    tr("A build, a pack or the JSON of an earlier check. Findings that it also has are shown as known, "
                       "and do not set the exit status."),
                    u"PATH"_s});
    line.addOption({u"tee"_s, tr("Pass standard input through as it comes. It goes to standard error if JSON or SARIF "
                                 "is printed.")});
    line.addBinariesOptions();
    line.addOption({{u"o"_s, u"output"_s}, tr("Write the chosen format to this file, and print the text."), u"FILE"_s});
}

/// A misspelt id would silently let the findings through that it was meant to hide.
QStringList ignoredRules(const CommandLine &line, const Snapshot &snapshot)
{
    const QStringList ids = line.values(u"ignore"_s).join(u',').split(u',', Qt::SkipEmptyParts);
    if (ids.isEmpty())
        return {};
    QStringList known;
    for (const RuleInfo &rule : knownRules(snapshot.build))
        known.append(rule.id);
    known.sort();
    const auto unknown = std::ranges::find_if_not(ids, [&known](const QString &id) { return known.contains(id); });
    if (unknown == ids.end())
        return ids;
    throw CommandError{tr("There is no rule \"%1\". The rules are:\n%2")
                           .arg(*unknown, wrapped(known.join(u", "), outputWidth(), 2).chopped(1))};
}

/// A build is diagnosed as the checked one is, with the same rules and conditions, but without its --log files.
Baseline loadBaseline(LoadRequest request, const QString &path, const QList<Requirement> &conditions)
{
    if (QFileInfo(path).isFile()) {
        if (const auto earlier = Baseline::fromJson(SourceText::fromBytes(path, readFile(path))))
            return *earlier;
    }
    request.path = path;
    request.logs.clear();
    try {
        return Baseline(checkRequirements(*CommandLine::load(request), conditions).findings);
    } catch (const CommandError &error) {
        throw CommandError{tr("The baseline cannot be used. %1").arg(error.message)};
    }
}

/// The result then starts on a line of its own, even if the build's output ended in the middle of one.
SnapshotPtr loadPassingThrough(LoadRequest request, bool toStandardError)
{
    QByteArray gap;
    request.onStandardInput = [&](QByteArrayView block) {
        if (toStandardError) {
            std::fwrite(block.data(), 1, static_cast<size_t>(block.size()), stderr);
            return;
        }
        writeStandardOutput(block);
        gap = block.endsWith('\n') ? "\n" : "\n\n";
    };
    SnapshotPtr snapshot = CommandLine::load(request);
    writeStandardOutput(gap);
    return snapshot;
}

QString formattedCheck(const QString &format, const Snapshot &snapshot, const CheckedRequirements &checked,
                       const Baseline *baseline)
{
    if (format == u"json")
        return jsonText(checkJson(snapshot, checked.findings, baseline));
    if (format == u"sarif")
        return jsonText(sarifLog(snapshot, checked.findings, baseline));
    return checkText(snapshot, checked.findings, outputWidth(), baseline, checked.met);
}

} // namespace

ExitStatus runCheck(CommandLine &line)
{
    addCheckOptions(line);
    const LoadRequest request = line.loadRequest(line.parse().first());
    const bool readsPipe = request.path == u"-" || request.logs.contains(u"-"_s);
    const QString file = line.value(u"output"_s) == u"-" ? QString() : line.value(u"output"_s);
    if (line.isSet(u"tee"_s) && !readsPipe)
        line.reject(tr("--tee passes standard input through, so it needs --log - or - as the PATH."));
    if (line.value(u"baseline"_s) == u"-")
        line.reject(tr("--baseline takes a file or a folder, not standard input."));
    if (!file.isEmpty())
        line.checkOutput({request.path});
    QList<Requirement> conditions;
    for (const QString &condition : line.values(u"require"_s))
        conditions.append(parseRequirement(condition));
    std::optional<Baseline> earlier;
    if (line.isSet(u"baseline"_s))
        earlier = loadBaseline(request, line.value(u"baseline"_s), conditions);
    const Baseline *baseline = earlier ? &*earlier : nullptr;

    const SnapshotPtr snapshot = line.isSet(u"tee"_s)
                                     ? loadPassingThrough(request, file.isEmpty() && line.format() != u"text")
                                     : CommandLine::load(request);
    const QStringList ignored = ignoredRules(line, *snapshot);
    CheckedRequirements checked = checkRequirements(*snapshot, conditions);
    QList<Finding> &findings = checked.findings;
    findings.removeIf([&ignored](const Finding &finding) { return ignored.contains(finding.rule); });

    const QString result = formattedCheck(line.format(), *snapshot, checked, baseline);
    if (file.isEmpty()) {
        print(result);
    } else {
        writeOutput(file, forTerminal(result, false).toUtf8(), {snapshot});
        print(formattedCheck(u"text"_s, *snapshot, checked, baseline));
    }

    const Severity threshold = line.value(u"fail-on"_s) == u"error" ? Severity::Error : Severity::Warning;
    const auto fails = [&](const Finding &finding) {
        return finding.severity <= threshold && !(baseline && baseline->knows(finding));
    };
    return std::ranges::any_of(findings, fails) ? ExitNo : ExitFine;
}

} // namespace buildscope
