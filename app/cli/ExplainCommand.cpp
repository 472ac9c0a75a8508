#include "app/cli/ExplainCommand.h"

#include "app/cli/Output.h"
#include "core/analysis/search/Search.h"
#include "core/export/explain/ExplainText.h"
#include "core/model/Wording.h"

namespace buildscope {
namespace {

QString unknownNameText(const Snapshot &snapshot, const QString &name)
{
    QStringList similar;
    for (const SearchHit &hit : searchAnything(snapshot, {}, name)) {
        if (hit.subject.kind != Subject::Kind::Source && hit.subject.kind != Subject::Kind::Finding)
            similar.append(hit.label);
    }
    const QString unknown = tr("This input names no package, target or variable \"%1\".").arg(name);
    return similar.isEmpty() ? unknown : tr("%1 Names like it: %2.").arg(unknown, listed(similar.mid(0, 6), 6));
}

} // namespace

ExitStatus runExplain(CommandLine &line)
{
    const QStringList operands = line.parse();
    const SnapshotPtr snapshot = line.load(operands.first());
    const Namesakes namesakes = namesakesOf(snapshot->build, operands.last());
    if (namesakes.isEmpty())
        throw CommandError{unknownNameText(*snapshot, operands.last())};
    print(explainText(snapshot, namesakes, outputWidth()));
    return ExitFine;
}

} // namespace buildscope
