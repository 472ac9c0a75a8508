#include "core/export/html/ComparisonMarkup.h"

#include "core/analysis/compare/ItemMarks.h"
#include "core/export/html/RemedyMarkup.h"
#include "core/model/Wording.h"

#include <QMap>

#include <array>

namespace buildscope {
namespace {

Markup cellMarkup(const ComparedCell &cell, Quotations &quotations)
{
    constexpr std::array tagByMark{"span", "ins", "del", "i"};
    Markup content;
    if (cell.isMarked()) {
        for (const MarkedItem &item : abridged(cell.items))
            content += tag(tagByMark.at(static_cast<size_t>(item.mark)), item.text) + u" "_s;
    } else {
        content = tag(cell.isPresent() ? "span" : "i", cell.text());
    }
    if (!cell.remark().isEmpty())
        content += tr(" (%1)").arg(cell.remark());
    return tag(cell.differs() ? "td class=changed" : "td", quotations.cite(cell.origin, content));
}

Markup rowMarkup(const ComparedRow &row, QList<Quotations> &quotations)
{
    Markup cells = tag("td", row.title);
    for (qsizetype i = 0; i < row.cells.size(); ++i)
        cells += cellMarkup(row.cells.at(i), quotations[i]);
    return tag("tr", cells);
}

Markup effectsMarkup(const ComparedRow &row, QList<Quotations> &quotations)
{
    if (row.effects.isEmpty())
        return {};
    Markup rows;
    for (const ComparedRow &effect : row.effects)
        rows += rowMarkup(effect, quotations);
    // A span beyond the last column would add columns, so it has to be exact.
    return Markup::trusted(u"<tr><td colspan=%1>"_s.arg(row.cells.size() + 1))
           + Markup::fold(row.effectsNote(), tag("table", rows)) + Markup::trusted(u"</td></tr>"_s);
}

} // namespace

Markup comparisonMarkup(const Comparison &comparison, QList<Quotations> &quotations)
{
    Markup content;
    for (qsizetype i = 1; i < comparison.builds.size(); ++i)
        content += tag("p class=lead", tag("b", comparison.labels.at(i)) + u" "_s + comparison.summaries.at(i));
    for (const BorrowedFix &fix : comparison.fixes)
        content += remedyMarkup(fix.label, fix.remedy);

    QStringList headings = QStringList(1) + comparison.labels;
    headings[1] = tr("%1 (baseline)").arg(headings.at(1));
    QMap<CompareSection, Markup> sections;
    for (const ComparedRow &row : comparison.rows)
        sections[row.section] += rowMarkup(row, quotations) + effectsMarkup(row, quotations);
    for (auto section = sections.cbegin(); section != sections.cend(); ++section)
        content += tag("h3", comparison.sectionHeading(section.key())) + Markup::table(headings, section.value());
    return tag("div class=comparison", content);
}

} // namespace buildscope
