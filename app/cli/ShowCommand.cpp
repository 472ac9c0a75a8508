#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "core/export/BuildJson.h"
#include "core/export/Markdown.h"
#include "core/export/SummaryMarkdown.h"
#include "core/export/SummaryText.h"
#include "core/export/Terminal.h"
#include "core/model/Wording.h"

namespace buildscope {
namespace {

QString noteText(const Snapshot &snapshot)
{
    return snapshot.note.isEmpty() ? QString() : wrapped(tr("Note: %1").arg(snapshot.note), outputWidth()) + u'\n';
}

QString noteMarkdown(const Snapshot &snapshot)
{
    return snapshot.note.isEmpty() ? QString() : u"> %1\n\n"_s.arg(markdownText(snapshot.note));
}

QString pointerToTimes(const Snapshot &snapshot)
{
    return snapshot.build.time ? tr("\nThis input holds times. \"buildscope-cli time\" shows them.\n") : QString();
}

} // namespace

ExitStatus runShow(CommandLine &line)
{
    line.addFormats({u"text"_s, u"json"_s, u"markdown"_s});
    const SnapshotPtr snapshot = line.load(line.parse().first());
    if (line.format() == u"json")
        print(jsonText(buildJson(*snapshot)));
    else if (line.format() == u"markdown")
        print(noteMarkdown(*snapshot) + summaryMarkdown(*snapshot));
    else
        print(noteText(*snapshot) + summaryText(*snapshot, outputWidth()) + pointerToTimes(*snapshot));
    return ExitFine;
}

} // namespace buildscope
