#include "ui/shell/SideBar.h"

#include "core/analysis/VariableGroups.h"
#include "ui/common/ItemTree.h"
#include "ui/shell/ViewTable.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>
#include <utility>

namespace buildscope {
namespace {

constexpr int CountRole = FirstModelRole;
/// A ViewId, as an int. A heading has none.
constexpr int ViewRole = FirstModelRole + 1;

class SideBarDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const bool isGap = index.data().toString().isEmpty();
        return {0, isGap ? 12 : option.fontMetrics.height() + 14};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        if (index.data(ViewRole).isValid())
            paintView(painter, option, index);
        else
            paintHeading(painter, option, index.data().toString());
        painter->restore();
    }

private:
    static void paintHeading(QPainter *painter, const QStyleOptionViewItem &option, const QString &text)
    {
        QFont font = option.font;
        font.setPointSizeF(font.pointSizeF() * 0.8);
        font.setWeight(QFont::DemiBold);
        font.setCapitalization(QFont::AllUppercase);
        painter->setFont(font);
        painter->setPen(Theme(option.palette).text(Tone::Muted));
        painter->drawText(option.rect.adjusted(17, 0, 0, -3), Qt::AlignBottom, text);
    }

    static void paintView(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index)
    {
        const Theme theme(option.palette);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QRect box = option.rect.adjusted(8, 1, -8, -1);
        painter->setRenderHint(QPainter::Antialiasing);
        if (isSelected || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? theme.text() : Qt::transparent);
            painter->setBrush(isSelected ? option.palette.highlight() : theme.border());
            painter->drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        }
        const QColor onSelected = option.palette.color(QPalette::HighlightedText);
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, {box.left() + 9, box.center().y() - 7, 16, 16}, Qt::AlignCenter,
                   isSelected ? QIcon::Selected : QIcon::Normal);
        painter->setPen(isSelected ? onSelected : theme.text());
        painter->drawText(box.adjusted(33, 0, 0, 0), Qt::AlignVCenter, index.data().toString());
        painter->setPen(isSelected ? onSelected : theme.text(static_cast<Tone>(index.data(ToneRole).toInt())));
        painter->drawText(box.adjusted(0, 0, -9, 0), Qt::AlignVCenter | Qt::AlignRight,
                          index.data(CountRole).toString());
    }
};

qsizetype countFor(ViewId view, const Snapshot &snapshot, const Workspace &workspace)
{
    const Build &build = snapshot.build;
    switch (view) {
    case ViewId::Graph:
        return build.graph.targetCount();
    case ViewId::Problems:
        return std::ranges::count_if(snapshot.findings, [](const Finding &f) { return f.severity != Severity::Note; });
    case ViewId::Packages:
        return build.packages.size();
    case ViewId::Variables:
        return settingsOf(build).size();
    case ViewId::Log:
        return build.runs.size();
    case ViewId::Files:
        return snapshot.sources.size();
    case ViewId::Compare:
        return workspace.builds().size() > 1 ? workspace.builds().size() : 0;
    default:
        return 0;
    }
}

} // namespace

SideBar::SideBar(const ViewContext &context, QWidget *parent)
    : QListWidget(parent)
    , m_context(context)
{
    setAccessibleName(tr("Views"));
    setFrameShape(QFrame::NoFrame);
    setItemDelegate(new SideBarDelegate(this));
    setViewportMargins(0, 8, 0, 0);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    int widestTitle = 0;
    QString group;
    for (const ViewEntry &entry : viewTable()) {
        if (std::exchange(group, entry.group) != entry.group)
            (new QListWidgetItem(group, this))->setFlags(Qt::NoItemFlags);
        auto *row = new QListWidgetItem(entry.title, this);
        row->setData(ViewRole, static_cast<int>(entry.id));
        row->setToolTip(
            tr("%1 (%2)").arg(entry.purpose, QKeySequence(entry.shortcut).toString(QKeySequence::NativeText)));
        m_rows.append(row);
        widestTitle = std::max(widestTitle, fontMetrics().horizontalAdvance(entry.title));
    }
    setFixedWidth(widestTitle + fontMetrics().horizontalAdvance(u"000000"_s) + 62);

    connect(this, &QListWidget::currentItemChanged, this, [this](QListWidgetItem *row) {
        if (m_rows.contains(row) && row != rowOf(m_context.navigator.place().view))
            m_context.navigator.showView(static_cast<ViewId>(row->data(ViewRole).toInt()));
    });
    connect(&context.navigator, &Navigator::moved, this, &SideBar::refresh);
    connect(&context.workspace, &Workspace::buildsChanged, this, &SideBar::refresh);
}

void SideBar::refresh()
{
    const Place &place = m_context.navigator.place();
    const OpenBuild *build = m_context.workspace.find(place.build);
    if (!build)
        return;
    setCurrentItem(rowOf(place.view));
    const QList<Finding> &findings = build->snapshot->findings;
    for (const ViewEntry &entry : viewTable()) {
        const qsizetype amount = countFor(entry.id, *build->snapshot, m_context.workspace);
        Tone tone = Tone::Muted;
        QIcon picture = icon(entry.id == ViewId::Problems ? u"warning"_s : entry.name, tone);
        if (entry.id == ViewId::Problems && amount > 0) {
            const Severity worst = std::ranges::min(findings, {}, &Finding::severity).severity;
            tone = toneOf(worst);
            picture = icon(worst);
        }
        QListWidgetItem *row = rowOf(entry.id);
        row->setIcon(picture);
        row->setData(CountRole, amount > 0 ? locale().toString(amount) : QString());
        row->setData(ToneRole, static_cast<int>(tone));
    }
}

} // namespace buildscope
