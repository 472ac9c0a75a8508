#include "ui/shell/SideBar.h"

#include "core/analysis/VariableGroups.h"
#include "ui/common/ItemTree.h"
#include "ui/shell/ViewTable.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>

namespace buildscope {
namespace {

constexpr int CountRole = FirstModelRole;

class SideBarDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return {0, option.fontMetrics.height() + 18};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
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
    for (const ViewEntry &entry : viewTable()) {
        addItem(entry.title);
        item(count() - 1)->setToolTip(tr("%1 (Ctrl+%2)").arg(entry.purpose).arg(count()));
        widestTitle = std::max(widestTitle, fontMetrics().horizontalAdvance(entry.title));
    }
    setFixedWidth(widestTitle + fontMetrics().horizontalAdvance(u"000000"_s) + 62);

    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && static_cast<ViewId>(row) != m_context.navigator.place().view)
            m_context.navigator.showView(static_cast<ViewId>(row));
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
    setCurrentRow(static_cast<int>(place.view));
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
        QListWidgetItem *row = item(static_cast<int>(entry.id));
        row->setIcon(picture);
        row->setData(CountRole, amount > 0 ? locale().toString(amount) : QString());
        row->setData(ToneRole, static_cast<int>(tone));
    }
}

} // namespace buildscope
