#include "ui/log/EntryDetails.h"

#include "core/analysis/SubjectLookup.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope {
namespace {

constexpr qsizetype longestText = 6000;
constexpr qsizetype mostFrames = 30;

Html findingLinks(const Snapshot &snapshot, const OutlineEntry &entry)
{
    const auto isInEntry = [&entry](Origin origin) {
        return origin.file == entry.origin.file && origin.line >= entry.origin.line
               && origin.line <= std::max(entry.origin.line, entry.lastLine);
    };
    QList<Html> links;
    for (const Finding &finding : snapshot.findings) {
        if (links.size() < 3 && std::ranges::any_of(finding.evidence, isInEntry))
            links.append(Html::link(finding.title, subjectOf(finding)));
    }
    return links.isEmpty() ? Html() : Html::section(tr("Diagnosis")) + Html::paragraph(Html::lines(links));
}

Html callStack(const QList<StackFrame> &stack)
{
    QList<Html> frames;
    for (const StackFrame &frame : stack.mid(0, mostFrames)) {
        // Where CMake is installed is of no interest here.
        const QString file =
            isAbsolutePath(frame.file) && frame.file.contains(u"/Modules/") ? baseName(frame.file) : frame.file;
        const QString place = frame.line > 0 ? file + u':' + QString::number(frame.line) : file;
        frames.append(Html::code(place) + Html::muted(u' ' + frame.command));
    }
    return frames.isEmpty() ? Html() : Html::section(tr("Call stack")) + Html::paragraph(Html::lines(frames));
}

} // namespace

Html runDetails(const Snapshot &snapshot, qsizetype index)
{
    const QList<Run> &runs = snapshot.build.runs;
    const Run &run = runs.at(index);
    const OutlineEntry entry = runEntry(runs, index);
    QStringList facts{tr("Lines %1–%2").arg(QString::number(run.origin.line), QString::number(run.lastLine)),
                      entry.note, run.generator,
                      run.cmakeVersion.isEmpty() ? QString() : tr("CMake %1").arg(run.cmakeVersion)};
    facts.removeAll(QString());

    Html html = Html::paragraph(Html::lines({Html::bold(entry.title), Html::muted(facts.join(u" · "_s))}));
    if (runs.size() > 1)
        html += Html::paragraph(Html::action(tr("Open this run by itself"), openRunAction.toString()));
    html += Html::section(tr("Command"));
    if (entry.text.isEmpty())
        return html + Html::paragraph(Html::muted(tr("The log does not show it.")));
    return html + Html::codeBlock(elided(entry.text, longestText));
}

Html entryDetails(const Snapshot &snapshot, const OutlineEntry &entry)
{
    Html html = findingLinks(snapshot, entry);
    html += Html::section(tr("Line %1").arg(entry.origin.line));
    if (snapshot.build.package(entry.subject.name))
        html += Html::paragraph(Html::bold(Html::link(entry.title, entry.subject)) + Html::muted(u' ' + entry.note));
    else if (entry.lastLine == 0)
        html += Html::paragraph(Html::bold(entry.title));
    if (!entry.text.isEmpty())
        html += Html::codeBlock(elided(entry.text, longestText));
    return html + callStack(entry.stack);
}

} // namespace buildscope
