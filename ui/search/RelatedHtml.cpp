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
        const Html links = Html::capped(QList<Subject>(first, end), mostOfAKind,
                                        [&](const Subject &each) { return Html::link(labelOf(snapshot, each), each); });
        html += Html::section(headingOf(first->kind)) + Html::paragraph(links);
        first = end;
    }
    return html;
}

} // namespace buildscope
