#include "ui/files/FileHeading.h"

#include "core/model/Wording.h"

namespace buildscope {
namespace {

constexpr qsizetype longestText = 300;

Html trouble(const QString &badge, const QString &text)
{
    return Html::badge(badge, Tone::Warning) + u" "_s + elided(text, longestText);
}

} // namespace

Html sourceHeading(const Snapshot &snapshot, Origin origin)
{
    const Source &source = snapshot.sources.at(origin.file);
    const QString size = counted(source.text.lineCount(), tr("%1 line"), tr("%1 lines"));
    QList<Html> lines{Html::bold(source.text.name()) + Html::muted(u" · %1 · %2"_s.arg(describe(source.kind), size))};
    const auto isHere = [origin](Origin place) { return place == origin || place == Origin{origin.file, 0}; };
    for (const StaleSource &stale : snapshot.build.structure.staleSources) {
        if (isHere(stale.origin))
            lines.append(trouble(tr("out of date"), stale.reason));
    }
    for (const ReadIssue &issue : snapshot.readIssues) {
        if (isHere(issue.origin))
            lines.append(trouble(tr("read issue"), issue.message));
    }
    constexpr qsizetype mostLines = 4;
    return Html::lines(lines.mid(0, mostLines));
}

Html inputHeading(const Snapshot &snapshot, const QString &path, Origin listedAt, const Html &remark)
{
    Html name = Html::bold(elided(path, longestText));
    if (listedAt.isValid())
        name += Html::muted(tr(" · listed in ")) + Html::link(snapshot.describe(listedAt), Subject::at(listedAt));
    return Html::lines({name, remark});
}

} // namespace buildscope
