#include "core/export/html/HtmlReport.h"

#include "core/analysis/BuildLabels.h"
#include "core/export/html/BuildSections.h"
#include "core/export/html/ComparisonMarkup.h"
#include "core/model/Wording.h"

namespace buildscope {
namespace {

// The policy is a second guard: even if some text were taken for markup, it could run and fetch nothing.
constexpr QStringView head = uR"(<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; --text: #1f2328; --muted: #5f6874; --ground: #fff; --panel: #f5f6f8;
  --border: #dde1e6; --accent: #2563d9; --bad: #c4302b; --warn: #9a6200; --good: #1a7f37; --changed: #fff5d9; }
@media (prefers-color-scheme: dark) {
  :root { --text: #e4e7eb; --muted: #9ba4b0; --ground: #1b1d21; --panel: #24272c; --border: #393e46;
    --accent: #79a9ff; --bad: #ff8a82; --warn: #e9b44c; --good: #63cf7f; --changed: #3a331d; } }
body { margin: 0; display: flex; font: 15px/1.5 system-ui, sans-serif; color: var(--text); background: var(--ground); }
nav { flex: 0 0 190px; box-sizing: border-box; position: sticky; top: 0; height: 100vh; overflow: auto; padding: 12px;
  background: var(--panel); border-right: 1px solid var(--border); overflow-wrap: anywhere; }
nav a { display: block; padding: 4px 10px; border-radius: 6px; color: inherit; text-decoration: none; }
nav a:hover { background: var(--border); }
nav b { display: block; margin-top: 12px; }
main { flex: 1; min-width: 0; max-width: 1150px; padding: 0 32px 32px; overflow-wrap: anywhere; }
h1 { margin: 28px 0 0; font-size: 26px; }
h2 { margin: 28px 0 8px; font-size: 13px; letter-spacing: .05em; text-transform: uppercase; color: var(--muted); }
h3 { margin: 16px 0 4px; font-size: 15px; }
p { margin: 6px 0; white-space: pre-line; }
.lead { font-size: 17px; }
.muted, footer { color: var(--muted); }
footer { margin-top: 32px; font-size: 13px; }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(160px, 1fr)); gap: 0 10px; }
.card { margin: 10px 0 0; padding: 10px 14px; border: 1px solid var(--border); border-radius: 8px; }
.card h3 { margin-top: 0; }
.error { --tone: var(--bad); } .warning { --tone: var(--warn); } .note { --tone: var(--accent); }
.error, .warning, .note { border-left: 4px solid var(--tone); }
.badge { padding: 1px 8px; border: 1px solid; border-radius: 9px; font-size: 12px; color: var(--tone); }
code, pre { font: 13px/1.5 ui-monospace, monospace; }
pre { margin: 8px 0; padding: 10px; border-radius: 6px; background: var(--panel); white-space: pre-wrap; }
table { width: 100%; margin: 10px 0; border-collapse: collapse; }
th, td { min-width: 8em; padding: 5px 10px; border-bottom: 1px solid var(--border); text-align: left; vertical-align: top; }
th { font-size: 13px; color: var(--muted); }
summary { padding: 4px 0; cursor: pointer; color: var(--accent); }
figure { margin: 0; border: 1px solid var(--border); border-radius: 8px; overflow: auto; background: #fff; }
figure svg { display: block; margin: auto; max-width: 100%; height: auto; }
main a { color: var(--accent); text-decoration: none; }
main a:hover { text-decoration: underline; }
.comparison a { color: inherit; }
.excerpt div { scroll-margin-top: 30vh; }
.excerpt :target { background: var(--changed); outline: 2px solid var(--warn); }
details details { margin-left: 18px; }
.flag { display: inline-block; margin-right: 6px; font: 13px/1.5 ui-monospace, monospace; }
.origins, .times { table-layout: fixed; }
.origins td:first-child { width: 65%; }
.times td:first-child { width: 45%; } .times td:nth-child(2) { width: 6em; text-align: right; }
.bar { height: 10px; margin-top: 6px; border-radius: 3px; background: var(--accent); }
aside.card { margin-top: 24px; }
.comparison table { table-layout: fixed; }
.changed { background: var(--changed); }
ins, del, .place { display: inline-block; }
ins { color: var(--good); } del { color: var(--bad); }
.place { width: 12em; }
.command { margin: 4px 0; padding: 4px 10px; border: 1px solid var(--border); background: none; user-select: all; }
@media (max-width: 760px), print { nav { display: none; } main { padding: 0 14px; } }
</style>)";

} // namespace

QString htmlReport(const QList<SnapshotPtr> &builds, const QString &note)
{
    const QStringList labels = distinctLabels(builds);
    Markup navigation;
    Markup body =
        note.trimmed().isEmpty() ? Markup() : tag("aside class='card note'", tag("b", tr("Note")) + tag("p", note));
    const auto idOfBuild = [](qsizetype index) { return u"build-%1"_s.arg(index + 1); };
    QList<Quotations> quotations;
    for (const SnapshotPtr &snapshot : builds)
        quotations.append({snapshot, idOfBuild(quotations.size())});
    if (builds.size() > 1) {
        const QString id = u"comparison"_s;
        navigation += Markup::link(id, tag("b", tr("Comparison")));
        body += Markup::anchor(id, tag("h1", tr("Comparison")) + comparisonMarkup(compareBuilds(builds), quotations));
    }
    for (qsizetype index = 0; index < builds.size(); ++index) {
        const QString buildId = idOfBuild(index);
        navigation += Markup::link(buildId, tag("b", labels[index]));
        Markup content = tag("h1", labels[index]);
        for (const ReportSection &section : buildSections(builds[index], quotations[index])) {
            const QString id = buildId + u'-' + section.id;
            navigation += Markup::link(id, section.heading);
            content += Markup::anchor(id, tag("h2", section.heading) + section.content);
        }
        body += Markup::anchor(buildId, content);
    }
    body += tag("footer", tr("Written by Buildscope %1.").arg(QStringLiteral(BUILDSCOPE_VERSION)));
    const Markup page = tag("head", Markup::trusted(head.toString()) + tag("title", labels.join(u", ")))
                        + tag("body", tag("nav", navigation) + tag("main", body));
    return u"<!DOCTYPE html>\n"_s + tag("html lang=en", page).html() + u'\n';
}

} // namespace buildscope
