#include "core/export/ComparisonMarkdown.h"

#include "core/analysis/compare/ItemMarks.h"
#include "core/export/FindingsText.h"
#include "core/export/Markdown.h"
#include "core/model/Wording.h"

namespace buildscope {
namespace {

constexpr qsizetype longestValue = 200;
constexpr qsizetype mostItems = 24;

QString itemMarkdown(const MarkedItem &item)
{
    QString text = markdownText(elided(item.text, longestValue));
    switch (item.mark) {
    case MarkedItem::Mark::Added:
        return u"<ins>**%1**</ins>"_s.arg(text);
    case MarkedItem::Mark::Removed:
        return u"<del>%1</del>"_s.arg(text);
    case MarkedItem::Mark::Moved:
        return tr("%1 *(moved)*").arg(text);
    case MarkedItem::Mark::Kept:
        break;
    }
    return text;
}

QString cellMarkdown(const ComparedCell &cell)
{
    QStringList parts;
    if (cell.isMarked()) {
        const QList<MarkedItem> items = abridged(cell.items);
        for (const MarkedItem &item : items.mid(0, mostItems))
            parts.append(itemMarkdown(item));
        if (items.size() > mostItems)
            parts.append(u"…"_s);
    } else {
        const QString emphasis((cell.differs() ? 2 : 0) + (cell.isPresent() ? 0 : 1), u'*');
        parts.append(emphasis + markdownText(elided(cell.text().trimmed(), longestValue)) + emphasis);
    }
    if (!cell.remark().isEmpty())
        parts.append(tr("(%1)").arg(cell.remark()));
    return parts.join(u' ');
}

QString tableLine(const QStringList &cells)
{
    return u"| "_s + cells.join(u" | "_s) + u" |\n"_s;
}

QString rowLine(const QString &title, const ComparedRow &row)
{
    QStringList cells{title};
    for (const ComparedCell &cell : row.cells)
        cells.append(cellMarkdown(cell));
    return tableLine(cells);
}

QString tableHead(const Comparison &comparison)
{
    QStringList labels(1);
    for (const QString &label : comparison.labels)
        labels.append(markdownText(label));
    labels[1] = tr("%1 (baseline)").arg(labels.at(1));
    return tableLine(labels) + tableLine(QStringList(labels.size(), u"---"_s));
}

} // namespace

QString comparisonMarkdown(const Comparison &comparison, bool unfolded)
{
    QString text = tr("## Compared with %1\n\n").arg(markdownText(comparison.labels.first()));
    for (qsizetype i = 1; i < comparison.builds.size(); ++i)
        text += u"- **%1** %2\n"_s.arg(markdownText(comparison.labels.at(i)), markdownText(comparison.summaries.at(i)));
    for (const BorrowedFix &fix : comparison.fixes) {
        text += u"\n**%1** %2\n\n    %3\n"_s.arg(markdownText(fix.label), markdownText(remedySentences(fix.remedy)),
                                                 QString(fix.remedy.command).replace(u'\n', u"\n    "_s));
    }

    std::optional<CompareSection> section;
    for (const ComparedRow &row : comparison.rows) {
        if (row.section != section) {
            section = row.section;
            text += u"\n### %1\n\n"_s.arg(comparison.sectionHeading(row.section)) + tableHead(comparison);
        }
        const bool hasNote = !unfolded && !row.effects.isEmpty();
        const QString note = hasNote ? u"<br><sub>%1</sub>"_s.arg(markdownText(row.effectsNote())) : QString();
        text += rowLine(markdownText(row.title) + note, row);
        for (const ComparedRow &effect : unfolded ? row.effects : QList<ComparedRow>())
            text += rowLine(u"↳ "_s + markdownText(effect.title), effect);
    }
    return text;
}

} // namespace buildscope
