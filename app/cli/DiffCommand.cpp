#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "core/export/ComparisonJson.h"
#include "core/export/ComparisonMarkdown.h"
#include "core/export/ComparisonText.h"
#include "core/export/Json.h"
#include "core/model/Wording.h"

namespace buildscope {
namespace {

/// Tries every path, so that one run names all that cannot be read.
QList<SnapshotPtr> loadAll(const CommandLine &line, const QStringList &paths)
{
    QList<SnapshotPtr> builds;
    QStringList failures;
    for (const QString &path : paths) {
        try {
            builds.append(line.load(path));
        } catch (const CommandError &error) {
            failures.append(error.message.contains(path) ? error.message : tr("%1: %2").arg(path, error.message));
        }
    }
    if (!failures.isEmpty())
        throw CommandError{failures.join(u'\n')};
    return builds;
}

} // namespace

ExitStatus runDiff(CommandLine &line)
{
    line.addFormats({u"text"_s, u"json"_s, u"markdown"_s});
    line.addOption({u"all"_s, tr("Show the rows that do not differ too.")});
    line.addOption({u"raw"_s, tr("Compare values as they are written, with folders and CMake's bookkeeping.")});
    line.addOption({u"unfold"_s, tr("Give every consequence a row under its cause.")});
    line.addOption({u"label"_s, tr("What to call a build. Give it once for each PATH, in order."), u"NAME"_s});
    const QStringList paths = line.parse();
    const QStringList labels = line.values(u"label"_s);
    if (!labels.isEmpty() && labels.size() != paths.size())
        throw CommandError{tr("Give --label once for each PATH, or not at all.")};

    const Comparison comparison = compareBuilds(
        loadAll(line, paths), {.rawValues = line.isSet(u"raw"_s), .allRows = line.isSet(u"all"_s), .labels = labels});
    const bool unfolded = line.isSet(u"unfold"_s) || comparison.isShort();
    if (line.format() == u"json")
        print(jsonText(comparisonJson(comparison)));
    else if (line.format() == u"markdown")
        print(comparisonMarkdown(comparison, unfolded));
    else
        print(comparisonText(comparison, outputWidth(), unfolded));
    return comparison.differenceCount() == 0 ? ExitFine : ExitNo;
}

} // namespace buildscope
