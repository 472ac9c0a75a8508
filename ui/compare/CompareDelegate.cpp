#include "ui/compare/CompareDelegate.h"

#include "core/analysis/compare/ItemMarks.h"
#include "core/model/Wording.h"
#include "ui/common/ItemTree.h"

#include <QPainter>

#include <array>

namespace buildscope {
namespace {

using Mark = MarkedItem::Mark;

constexpr int padding = 8;
constexpr int chipPadding = 3;
constexpr int wordGap = 5;

/// Writes pieces of text from left to right until the cell is full.
class LineWriter
{
public:
    LineWriter(QPainter &painter, const QRect &room, const Theme &theme)
        : m_painter(painter)
        , m_room(room)
        , m_theme(theme)
    {
    }

    bool hasRoomFor(const QString &text, const QFont &font) const
    {
        return fitted(text, font, Qt::ElideRight, m_room.width() - 2 * padding) == text;
    }

    void write(const QString &text, const QFont &font, Tone tone, Qt::TextElideMode elide = Qt::ElideRight)
    {
        const QString shown = fitted(text, font, elide, m_room.width());
        draw(shown, font, tone, m_room);
        m_room.setLeft(m_room.left() + QFontMetrics(font).horizontalAdvance(shown) + wordGap);
    }

    void writeChip(const QString &text, const QFont &font, Tone tone)
    {
        const QFontMetrics metrics(font);
        const QString shown = fitted(text, font, Qt::ElideMiddle, m_room.width() - 2 * chipPadding);
        QRect chip(m_room.left(), 0, metrics.horizontalAdvance(shown) + 2 * chipPadding, metrics.height() + 2);
        chip.moveTop(m_room.top() + (m_room.height() - chip.height()) / 2);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_theme.fill(tone));
        m_painter.drawRoundedRect(chip, chipPadding, chipPadding);
        draw(shown, font, tone, chip.adjusted(chipPadding, 0, 0, 0));
        m_room.setLeft(chip.right() + wordGap);
    }

    /// At the right end, where it is never cut off.
    void writeLast(const QString &text, const QFont &font)
    {
        const int width = QFontMetrics(font).horizontalAdvance(text);
        draw(text, font, Tone::Muted, m_room.adjusted(m_room.width() - width, 0, 0, 0));
        m_room.setRight(m_room.right() - width - wordGap);
    }

private:
    static QString fitted(const QString &text, const QFont &font, Qt::TextElideMode elide, int width)
    {
        // Shaping a value of 100,000 characters only to elide it would stall every repaint.
        constexpr qsizetype longestEnd = 120;
        const QString cut = text.size() > 2 * longestEnd ? text.first(longestEnd) + u'…' + text.last(longestEnd) : text;
        return QFontMetrics(font).elidedText(cut.simplified(), elide, width);
    }

    void draw(const QString &text, const QFont &font, Tone tone, const QRect &place)
    {
        m_painter.setFont(font);
        m_painter.setPen(m_theme.text(tone));
        m_painter.drawText(place, Qt::AlignVCenter | Qt::TextSingleLine, text);
    }

    QPainter &m_painter;
    QRect m_room;
    const Theme &m_theme;
};

void writeItems(LineWriter &line, const QList<MarkedItem> &items, const QFont &font)
{
    for (qsizetype i = 0; i < items.size(); ++i) {
        const QString &text = items.at(i).text;
        const Mark mark = items.at(i).mark;
        QFont marked = font;
        marked.setBold(mark == Mark::Added);
        marked.setStrikeOut(mark == Mark::Removed);
        marked.setItalic(mark == Mark::Moved);
        const QString rest = tr("%1 more").arg(items.size() - i);
        if (i > 0 && !line.hasRoomFor(i + 1 < items.size() ? text + rest : text, marked)) {
            line.write(rest, font, Tone::Muted);
            return;
        }
        if (mark == Mark::Kept)
            line.write(text, font, Tone::Muted);
        else
            line.writeChip(text, marked, toneOf(mark));
    }
}

void writeCell(LineWriter &line, const ComparedCell &cell, bool isReference, const QFont &font, QFont plainFont)
{
    if (!cell.remark().isEmpty())
        line.writeLast(cell.remark(), plainFont);
    const Tone tone = cell.change != ComparedCell::Change::None || isReference ? Tone::Plain : Tone::Muted;
    if (cell.isMarked()) {
        constexpr qsizetype mostInFull = 6; // in a longer list, the changes need all the room
        writeItems(line, cell.items.size() > mostInFull ? changedItems(cell) : cell.items, font);
    } else if (cell.isPresent()) {
        line.write(cell.value, font, tone, cell.value.contains(u' ') ? Qt::ElideRight : Qt::ElideMiddle);
    } else {
        plainFont.setItalic(true);
        const bool isLost = cell.state == ComparedCell::State::NotFound && cell.differs();
        line.write(cell.text(), plainFont, isLost ? Tone::Warning : Tone::Muted);
    }
}

} // namespace

QColor rowGround(const Theme &theme, bool isHeading, bool isSelected)
{
    if (isSelected)
        return theme.fill(Tone::Accent);
    return isHeading ? theme.panel() : theme.background();
}

Tone toneOf(Mark mark)
{
    return std::array{Tone::Plain, Tone::Good, Tone::Bad, Tone::Accent}.at(static_cast<size_t>(mark));
}

CompareDelegate::CompareDelegate(const CompareModel &model, QObject *parent)
    : QStyledItemDelegate(parent)
    , m_model(model)
{
}

void CompareDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const Theme theme(option.palette);
    const ComparedRow *row = m_model.rowAt(index);
    const ComparedCell *cell = m_model.cellAt(index);
    painter->save();
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    painter->fillRect(option.rect,
                      cell && cell->differs() ? theme.fill(Tone::Warning) : rowGround(theme, !row, isSelected));
    painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), theme.panel());
    painter->setRenderHint(QPainter::Antialiasing);

    QFont font = index.data(MonospaceRole).toBool() ? monospaceFont() : option.font;
    LineWriter line(*painter, option.rect.adjusted(index.column() == 0 ? 2 : padding, 0, -padding, 0), theme);
    if (cell) {
        writeCell(line, *cell, cell == &row->reference(), font, option.font);
    } else if (row) {
        if (!row->effects.isEmpty())
            line.writeLast(u"+%1"_s.arg(row->effects.size()), option.font);
        line.write(row->title, font, Tone::Plain, row->title.contains(u' ') ? Qt::ElideRight : Qt::ElideMiddle);
    } else {
        font.setWeight(index.column() == 0 ? QFont::DemiBold : QFont::Normal);
        line.write(index.data().toString(), font, index.column() == 0 ? Tone::Plain : Tone::Muted);
    }

    if (option.state.testFlag(QStyle::State_HasFocus)) {
        painter->setPen(theme.text(Tone::Accent));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), chipPadding, chipPadding);
    }
    painter->restore();
}

QSize CompareDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    return {QStyledItemDelegate::sizeHint(option, index).width() + 2 * padding, option.fontMetrics.height() + 11};
}

} // namespace buildscope
