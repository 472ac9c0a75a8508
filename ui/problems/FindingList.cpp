#include "ui/problems/FindingList.h"

#include "core/export/Terminal.h"
#include "core/model/Wording.h"
#include "ui/common/Theme.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTextLayout>
#include <QtMath>

namespace buildscope {
namespace {

constexpr QMargins titleMargins(36, 8, 10, 8);
constexpr qsizetype longestListedTitle = 160;

/// Returns the height. Unlike a plain item's text, a title also breaks inside a path that is wider than the list.
int layOutTitle(QTextLayout &title, int rowWidth)
{
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    title.setTextOption(wrapping);
    qreal height = 0;
    title.beginLayout();
    for (QTextLine line = title.createLine(); line.isValid(); line = title.createLine()) {
        line.setLineWidth(rowWidth - titleMargins.left() - titleMargins.right());
        line.setPosition({0, height});
        height += line.height();
    }
    title.endLayout();
    return qCeil(height);
}

class TitleDelegate : public QStyledItemDelegate
{
public:
    explicit TitleDelegate(QListView *list)
        : QStyledItemDelegate(list)
        , m_list(list)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QTextLayout title(index.data().toString(), option.font);
        return {0, layOutTitle(title, m_list->viewport()->width()) + titleMargins.top() + titleMargins.bottom()};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Theme theme(option.palette);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? theme.text(Tone::Accent) : Qt::transparent);
            painter->setBrush(theme.fill(Tone::Accent));
            painter->drawRoundedRect(QRectF(option.rect).adjusted(5.5, 1.5, -4.5, -1.5), 6, 6);
        }
        const QPoint start = option.rect.topLeft() + QPoint(titleMargins.left(), titleMargins.top());
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, start.x() - 23, start.y(), 16, option.fontMetrics.height());
        QTextLayout title(index.data().toString(), option.font);
        layOutTitle(title, m_list->viewport()->width());
        painter->setPen(theme.text());
        title.draw(painter, start);
        painter->restore();
    }

private:
    const QListView *m_list;
};

} // namespace

FindingList::FindingList()
{
    setAccessibleName(tr("Findings"));
    setFrameShape(QFrame::NoFrame);
    setItemDelegate(new TitleDelegate(this));
    setResizeMode(Adjust);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && !m_isFollowing)
            Q_EMIT chosen(m_findings.at(row));
    });
}

void FindingList::setFindings(const QList<const Finding *> &findings)
{
    const QScopedValueRollback following(m_isFollowing, true);
    clear();
    m_findings = findings;
    for (const Finding *finding : findings) {
        auto *row = new QListWidgetItem(icon(finding->severity),
                                        withVisibleControls(elided(finding->title, longestListedTitle)));
        row->setData(Qt::AccessibleTextRole, tr("%1: %2").arg(toString(finding->severity), finding->title));
        addItem(row);
    }
}

void FindingList::setCurrent(const Finding *finding)
{
    const QScopedValueRollback following(m_isFollowing, true);
    setCurrentRow(static_cast<int>(m_findings.indexOf(finding)));
}

} // namespace buildscope
