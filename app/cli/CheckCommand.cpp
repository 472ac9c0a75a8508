#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "core/export/BuildJson.h"
#include "core/export/FindingsText.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope {
namespace {

QJsonObject checkJson(const Snapshot &snapshot, const QList<Finding> &findings)
{
    return {{u"format"_s, jsonFormat},
            {u"outcome"_s, toString(snapshot.build.outcome)},
            {u"findings"_s, findingsJson(snapshot, findings)}};
}

} // namespace

ExitStatus runCheck(CommandLine &line)
{
    line.addFormats({u"text"_s, u"json"_s});
    line.addChoice(u"fail-on"_s, tr("The least severity that makes the exit status 1."), {u"error"_s, u"warning"_s});
    const SnapshotPtr snapshot = line.load(line.parse().first());
    const QList<Finding> findings = snapshot->findings;

    if (line.format() == u"json")
        print(jsonText(checkJson(*snapshot, findings)));
    else
        print(checkText(*snapshot, findings, outputWidth()));

    const Severity threshold = line.value(u"fail-on"_s) == u"error" ? Severity::Error : Severity::Warning;
    const auto fails = [threshold](const Finding &finding) { return finding.severity <= threshold; };
    return std::ranges::any_of(findings, fails) ? ExitNo : ExitFine;
}

} // namespace buildscope
