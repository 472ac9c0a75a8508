#include "ui/toolchain/ToolText.h"

#include "core/analysis/Counterparts.h"
#include "core/analysis/SubjectLookup.h"
#include "core/analysis/summary/ToolUse.h"
#include "core/model/Wording.h"

namespace buildscope {
namespace {

constexpr qsizetype mostListed = 60;
constexpr qsizetype wholeTitle = 300;

/// The lines under a tool's headline: its path, then its details.
Html facts(const Tool &tool)
{
    QList<Html> lines;
    if (!tool.path.isEmpty())
        lines.append(Html::paragraph(Html::code(tool.path)));
    for (qsizetype index = 0; index < tool.details.size(); ++index) {
        const ToolDetail &detail = tool.details.at(index);
        const Html label =
            detail.evidence.isEmpty() ? Html::muted(detail.label) : Html::action(detail.label, QString::number(index));
        const Html value = detail.isCode ? Html::code(detail.value) : detail.value;
        lines.append(Html::paragraph(
            label + u": "_s + (detail.state == Presence::Missing ? Html::toned(value, Tone::Warning) : value)));
    }
    return Html::join(lines, {});
}

Html problems(const Snapshot &snapshot, const Tool &tool)
{
    Html lines;
    for (const Finding *finding : findingsAbout(snapshot, {Subject::Kind::Tool, tool.id}))
        lines += Html::paragraph(findingHtml(*finding, wholeTitle));
    return lines.isEmpty() ? lines : Html::section(tr("Problems")) + lines;
}

Html targets(const Tool &tool)
{
    if (tool.linkedBy.isEmpty())
        return {};
    const auto linkTo = [](const QString &name) { return Html::link(name, {Subject::Kind::Node, name}); };
    return Html::section(tr("Linked by %L1").arg(tool.linkedBy.size()))
           + Html::paragraph(Html::capped(tool.linkedBy, mostListed, linkTo, u", "_s));
}

Html parts(const Build &build, const Tool &tool)
{
    Html lines;
    for (const ToolPart &part : tool.parts.mid(0, mostListed)) {
        const Html name = Html::code(part.name);
        const Subject subject =
            build.variables.find(part.name) ? Subject{Subject::Kind::Variable, part.name} : Subject::at(part.origin);
        lines += Html::paragraph(Html::join({Html::link(name, subject), Html::code(part.path),
                                             Html::muted((part.vendor + u' ' + part.version).trimmed())},
                                            u" "_s));
    }
    return tool.parts.size() < 2 ? Html() : Html::section(tr("Found separately")) + lines;
}

Html whyUnknown(const Build &build)
{
    return Html::paragraph(
        Html::muted(build.hasCache ? tr("The input does not say whether this build has it. The files in the build "
                                        "folder's CMakeFiles, or the log of a first configure, may.")
                                   : tr("The input does not say whether this build has it. Its CMakeCache.txt may.")));
}

} // namespace

Html headlineHtml(const Tool &tool, const Build &build)
{
    constexpr qsizetype longestHeadline = 60;
    Html headline = Html::bold(elided(tool.headline(), longestHeadline));
    if (tool.state != Presence::Found)
        headline = Html::toned(headline, toneOf(tool.state));
    if (useOf(tool, build) == ToolUse::Unused)
        return headline + Html::muted(tr(" found, but nothing uses it"));
    return tool.certainty == Certainty::Inferred ? headline + u" "_s + Html::badge(tr("inferred")) : headline;
}

Html findingHtml(const Finding &finding, qsizetype titleWidth)
{
    return Html::badge(finding.severity) + u" "_s + Html::link(elided(finding.title, titleWidth), subjectOf(finding));
}

Html toolPage(const Snapshot &snapshot, const Tool &tool)
{
    const Html heading =
        Html::paragraph(Html::bold(tool.title) + Html::muted(u" · "_s) + headlineHtml(tool, snapshot.build));
    return heading + (tool.state == Presence::Unknown ? whyUnknown(snapshot.build) : Html()) + facts(tool)
           + problems(snapshot, tool) + targets(tool) + parts(snapshot.build, tool);
}

Evidence evidenceOfAction(const Tool &tool, const QString &action)
{
    return tool.details.value(action.toInt()).evidence + tool.evidence;
}

} // namespace buildscope
