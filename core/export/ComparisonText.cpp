#include "core/export/ComparisonText.h"

#include "core/analysis/compare/ItemMarks.h"
#include "core/export/FindingsText.h"
#include "core/export/Terminal.h"
#include "core/model/Wording.h"

#include <QSet>

#include <algorithm>
#include <array>

namespace buildscope {
namespace {

struct StyledWord {
    QString text;
    std::optional<TextStyle> style;
};
using StyledWords = QList<StyledWord>;

constexpr qsizetype gap = 2;
constexpr qsizetype indentStep = 2;

StyledWord itemWord(const MarkedItem &item)
{
    constexpr std::array<std::optional<TextStyle>, 4> styleByMark{std::nullopt, TextStyle::Green, TextStyle::Red,
                                                                  TextStyle::Blue};
    return {markedText(item), styleByMark.at(static_cast<size_t>(item.mark))};
}

StyledWords wordsOf(const QString &text, std::optional<TextStyle> style)
{
    StyledWords words;
    for (const QString &word : text.simplified().split(u' '))
        words.append({word, style});
    return words;
}

/// Brackets tell the lack of a value from a value that reads "off".
QString plainText(const ComparedCell &cell)
{
    return cell.isPresent() ? cell.value : tr("(%1)").arg(cell.text());
}

StyledWords cellWords(const ComparedCell &cell)
{
    StyledWords words;
    if (cell.isMarked()) {
        for (const MarkedItem &item : abridged(cell.items))
            words.append(itemWord(item));
    } else {
        words = wordsOf(plainText(cell), cell.differs() ? std::optional(TextStyle::Yellow) : std::nullopt);
    }
    if (!cell.remark().isEmpty())
        words.append({tr("(%1)").arg(cell.remark()), TextStyle::Faint});
    return words;
}

qsizetype lengthOf(const StyledWords &words)
{
    qsizetype length = words.size() - 1;
    for (const StyledWord &word : words)
        length += word.text.size();
    return length;
}

/// Fills lines of this width, and breaks a word only if it is longer than a line.
QStringList filledLines(const StyledWords &words, qsizetype width)
{
    QStringList lines(1);
    qsizetype used = 0;
    for (const StyledWord &word : words) {
        for (qsizetype start = 0; start < word.text.size(); start += width) {
            const QString piece = word.text.mid(start, width);
            if (used > 0 && used + 1 + piece.size() > width) {
                lines.append(QString());
                used = 0;
            }
            lines.last() += QString(used > 0 ? 1 : 0, u' ') + (word.style ? styled(piece, *word.style) : piece);
            used += (used > 0 ? 1 : 0) + piece.size();
        }
    }
    return lines;
}

QString spaces(qsizetype count)
{
    return {count, u' '};
}

class TextTable
{
public:
    TextTable(const Comparison &comparison, int width);

    QString labelLine() const;
    QString row(const ComparedRow &row, qsizetype indent) const;
    QString paragraph(const StyledWords &words, qsizetype indent) const;

private:
    QString inColumns(const QString &title, const QList<StyledWords> &cells) const;
    QString stacked(const ComparedRow &row, qsizetype indent) const;

    const QStringList &m_labels;
    qsizetype m_width;
    qsizetype m_titleWidth = 0;
    qsizetype m_cellWidth = 0;
    qsizetype m_labelWidth = 0;
    bool m_hasColumns = false; ///< Whether they are wide enough for values, and for labels to tell them apart.
};

TextTable::TextTable(const Comparison &comparison, int width)
    : m_labels(comparison.labels)
    , m_width(width)
{
    constexpr qsizetype widestCell = 48;
    for (const ComparedRow &row : comparison.rows) {
        m_titleWidth = std::max(m_titleWidth, row.title.size() + indentStep);
        for (const ComparedRow &effect : row.effects)
            m_titleWidth = std::max(m_titleWidth, effect.title.size() + 2 * indentStep);
    }
    m_titleWidth = std::min(m_titleWidth, m_width * 3 / 8);
    m_cellWidth = std::min((m_width - m_titleWidth) / m_labels.size() - gap, widestCell);
    constexpr qsizetype narrowestCell = 11;
    QSet<QString> headings;
    for (const QString &label : m_labels) {
        m_labelWidth = std::max(m_labelWidth, std::min(label.size(), m_width / 3));
        headings.insert(elided(label, m_cellWidth));
    }
    m_hasColumns = m_cellWidth >= narrowestCell && headings.size() == m_labels.size();
}

QString TextTable::inColumns(const QString &title, const QList<StyledWords> &cells) const
{
    QString line = title;
    qsizetype padding = m_titleWidth - title.size();
    for (const StyledWords &words : cells) {
        line += spaces(padding + gap) + filledLines(words, m_cellWidth).first();
        padding = m_cellWidth - lengthOf(words);
    }
    return line + u'\n';
}

QString TextTable::labelLine() const
{
    QList<StyledWords> labels;
    for (const QString &label : m_labels)
        labels.append({{elided(label, m_cellWidth), TextStyle::Bold}});
    return m_hasColumns ? u'\n' + inColumns({}, labels) : u"\n"_s;
}

QString TextTable::paragraph(const StyledWords &words, qsizetype indent) const
{
    return spaces(indent) + filledLines(words, m_width - indent).join(u'\n' + spaces(indent)) + u'\n';
}

QString TextTable::stacked(const ComparedRow &row, qsizetype indent) const
{
    constexpr qsizetype mostLines = 4;
    const qsizetype margin = indent + m_labelWidth + gap;
    const bool isMarked = std::ranges::any_of(row.cells, &ComparedCell::isMarked);
    QString text;
    for (qsizetype i = 0; i < row.cells.size(); ++i) {
        const ComparedCell &cell = row.cells.at(i);
        if (cell.change == ComparedCell::Change::None && &cell != &row.reference())
            continue;
        // Marked items already say what the baseline's list was.
        const bool isImplied = isMarked && !cell.differs();
        const StyledWords words =
            isImplied ? StyledWords{{elided(plainText(cell), m_width - margin), {}}} : cellWords(cell);
        QStringList lines = filledLines(words, m_width - margin);
        if (lines.size() > mostLines)
            lines = lines.first(mostLines - 1)
                    << styled(tr("… %1 more lines").arg(lines.size() - mostLines + 1), TextStyle::Faint);
        const QString label = elided(m_labels.at(i), m_labelWidth).leftJustified(m_labelWidth + gap);
        text += spaces(indent) + styled(label, TextStyle::Faint) + lines.join(u'\n' + spaces(margin)) + u'\n';
    }
    return text;
}

QString TextTable::row(const ComparedRow &row, qsizetype indent) const
{
    QList<StyledWords> cells;
    for (const ComparedCell &cell : row.cells)
        cells.append(cellWords(cell));
    const QString title = paragraph(wordsOf(row.title, {}), indent);
    if (!m_hasColumns
        || std::ranges::any_of(cells, [this](const auto &words) { return lengthOf(words) > m_cellWidth; }))
        return title + stacked(row, indent + indentStep);
    if (title.size() - 1 > m_titleWidth)
        return title + inColumns({}, cells);
    return inColumns(title.chopped(1), cells);
}

} // namespace

QString comparisonText(const Comparison &comparison, int width, bool unfolded)
{
    const TextTable table(comparison, width);
    QStringList notes;
    for (const SnapshotPtr &build : comparison.builds) {
        if (!build->note.isEmpty() && !notes.contains(build->note))
            notes.append(build->note);
    }
    QString text = notes.isEmpty() ? QString() : wrapped(tr("Note: %1").arg(notes.join(u'\n')), width) + u'\n';
    text += table.paragraph(wordsOf(tr("Baseline: %1").arg(comparison.labels.first()), TextStyle::Faint), 0);
    for (qsizetype i = 1; i < comparison.builds.size(); ++i) {
        text += table.paragraph(
            wordsOf(comparison.labels.at(i), TextStyle::Bold) + wordsOf(comparison.summaries.at(i), {}), 0);
    }
    for (const BorrowedFix &fix : comparison.fixes)
        text += u'\n' + remedyText(fix.label, fix.remedy, width);

    std::optional<CompareSection> section;
    for (const ComparedRow &row : comparison.rows) {
        if (row.section != section) {
            text += section ? u"\n"_s : table.labelLine();
            section = row.section;
            text += table.paragraph(wordsOf(comparison.sectionHeading(row.section), TextStyle::Bold), 0);
        }
        text += table.row(row, indentStep);
        if (unfolded) {
            for (const ComparedRow &effect : row.effects)
                text += table.row(effect, 2 * indentStep);
        } else if (!row.effects.isEmpty()) {
            text += table.paragraph({{elided(row.effectsNote(), width - 2 * indentStep), TextStyle::Faint}},
                                    2 * indentStep);
        }
    }
    return text;
}

} // namespace buildscope
