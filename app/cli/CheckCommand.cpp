#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "core/diagnose/Rules.h"
#include "core/export/BuildJson.h"
#include "core/export/FindingsText.h"
#include "core/export/Sarif.h"
#include "core/export/Terminal.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope {
namespace {

/// A misspelt id would silently let the findings through that it was meant to hide.
QStringList ignoredRules(const CommandLine &line)
{
    const QStringList ids = line.values(u"ignore"_s).join(u',').split(u',', Qt::SkipEmptyParts);
    const auto unknown = std::ranges::find_if_not(ids, [](const QString &id) { return findRule(id) != nullptr; });
    if (unknown == ids.end())
        return ids;
    QStringList known;
    for (const Rule &rule : allRules())
        known.append(rule.id.toString());
    known.sort();
    throw CommandError{tr("There is no rule \"%1\". The rules are:\n%2")
                           .arg(*unknown, wrapped(known.join(u", "), outputWidth(), 2).chopped(1))};
}

} // namespace

ExitStatus runCheck(CommandLine &line)
{
    line.addFormats({u"text"_s, u"json"_s, u"sarif"_s});
    line.addChoice(u"fail-on"_s, tr("The least severity that makes the exit status 1."), {u"error"_s, u"warning"_s},
                   u"error"_s);
    line.addOption({u"ignore"_s, tr("Leave out the findings of a rule. May be repeated."), u"RULE"_s});
    const QString path = line.parse().first();
    const QStringList ignored = ignoredRules(line);
    const SnapshotPtr snapshot = line.load(path);
    QList<Finding> findings = snapshot->findings;
    findings.removeIf([&ignored](const Finding &finding) { return ignored.contains(finding.rule); });

    if (line.format() == u"json")
        print(jsonText(checkJson(*snapshot, findings)));
    else if (line.format() == u"sarif")
        print(jsonText(sarifLog(*snapshot, findings)));
    else
        print(checkText(*snapshot, findings, outputWidth()));

    const Severity threshold = line.value(u"fail-on"_s) == u"error" ? Severity::Error : Severity::Warning;
    const auto fails = [threshold](const Finding &finding) { return finding.severity <= threshold; };
    return std::ranges::any_of(findings, fails) ? ExitNo : ExitFine;
}

} // namespace buildscope
