#include "ui/search/RelatedHtml.h"

#include "core/analysis/Relations.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope {
namespace {

constexpr qsizetype mostOfAKind = 12;

QString headingOf(Subject::Kind kind)
{
    switch (kind) {
    case Subject::Kind::Finding:
        return tr("Problems");
    case Subject::Kind::Tool:
        return tr("Toolchain");
    case Subject::Kind::Package:
        return tr("Packages");
    case Subject::Kind::Variable:
        return tr("Variables");
    case Subject::Kind::Node:
        return tr("In the graph");
    default:
        return tr("In the log");
    }
}

} // namespace

Html relatedHtml(const Snapshot &snapshot, const Subject &subject)
{
    const QList<Subject> related = relatedTo(snapshot, subject);
    Html html;
    for (auto first = related.begin(); first != related.end();) {
        const auto end =
            std::find_if(first, related.end(), [&](const Subject &next) { return next.kind != first->kind; });
        QList<Html> links;
        for (auto each = first; each != end && links.size() < mostOfAKind; ++each)
            links.append(Html::link(labelOf(snapshot, *each), *each));
        if (const qsizetype more = end - first - links.size(); more > 0)
            links.append(Html::toned(tr("and %1 more").arg(more), Tone::Muted));
        html += Html::section(headingOf(first->kind)) + Html::paragraph(Html::lines(links));
        first = end;
    }
    return html;
}

} // namespace buildscope
