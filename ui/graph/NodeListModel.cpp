#include "ui/graph/NodeListModel.h"

#include "core/analysis/graph/NodeLookup.h"
#include "core/export/GraphWording.h"
#include "ui/common/Html.h"
#include "ui/common/ItemTree.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <tuple>

namespace buildscope {
namespace {

bool isCount(int column)
{
    return column >= NodeListModel::Links && column <= NodeListModel::TotalUsers;
}

/// Works each key out once.
template <class KeyOf>
void sortBy(QList<NodeId> &nodes, KeyOf keyOf)
{
    QList<std::pair<decltype(keyOf(0)), NodeId>> keyed;
    for (const NodeId id : std::as_const(nodes))
        keyed.emplace_back(keyOf(id), id);
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, nodes.begin(), [](const auto &entry) { return entry.second; });
}

} // namespace

void NodeListModel::setIndex(const GraphIndexPtr &index)
{
    beginResetModel();
    m_index = index;
    rebuild();
    endResetModel();
}

void NodeListModel::setFilter(const QString &text)
{
    m_filter = text;
    setIndex(m_index);
}

bool NodeListModel::knowsFolders() const
{
    return m_index && !std::ranges::all_of(m_index->graph().nodes(), &QString::isEmpty, &Node::folder);
}

void NodeListModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    setIndex(m_index);
}

void NodeListModel::rebuild()
{
    m_rows.clear();
    if (!m_index)
        return;
    if (m_filter.isEmpty()) {
        m_rows.resize(m_index->graph().size());
        std::iota(m_rows.begin(), m_rows.end(), 0);
    } else {
        m_rows = nodesContaining(m_index->graph(), m_filter);
    }

    if (isCount(m_sortColumn))
        sortBy(m_rows, [this](NodeId id) { return countOf(id, m_sortColumn); });
    else if (m_sortColumn >= 0)
        sortBy(m_rows, [this](NodeId id) { return textOf(id, m_sortColumn).toCaseFolded(); });
    else if (m_filter.isEmpty())
        sortBy(m_rows, [this](NodeId id) {
            const Node &node = m_index->node(id);
            return std::tuple(!node.isTarget(), m_index->facts[id].role != TargetRole::Product, -m_index->degree(id));
        });
    if (m_sortColumn >= 0 && m_sortOrder == Qt::DescendingOrder)
        std::ranges::reverse(m_rows);
}

int NodeListModel::countOf(NodeId id, int column) const
{
    const NodeFacts &facts = m_index->facts[id];
    const std::array counts{static_cast<int>(m_index->links[id].size()), facts.totalLinks,
                            static_cast<int>(m_index->users[id].size()), facts.totalUsers};
    return counts.at(column - Links);
}

QString NodeListModel::textOf(NodeId id, int column) const
{
    const Node &node = m_index->node(id);
    if (column == Name)
        return node.label();
    if (!isCount(column))
        return column == Type ? kindWords(node) : node.folder;
    return column <= TotalLinks && !node.linksRecorded ? u"?"_s : QString::number(countOf(id, column));
}

int NodeListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int NodeListModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant NodeListModel::data(const QModelIndex &index, int role) const
{
    const NodeId id = m_rows[index.row()];
    const NodeTrouble trouble = m_index->facts[id].trouble;
    switch (role) {
    case Qt::DisplayRole:
        return textOf(id, index.column());
    case Qt::ToolTipRole: {
        QStringList lines{m_index->node(id).name, textOf(id, Type), textOf(id, Folder), troubleWord(trouble)};
        lines.removeAll(QString());
        return plainToolTip(lines.join(u'\n'));
    }
    case Qt::DecorationRole:
        if (index.column() == Name && trouble != NodeTrouble::None)
            return icon(trouble >= NodeTrouble::Broken ? Severity::Error : Severity::Warning);
        return {};
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (isCount(index.column()) ? Qt::AlignRight : Qt::AlignLeft));
    case ToneRole:
        return static_cast<int>(index.column() == Name ? Tone::Plain : Tone::Muted);
    default:
        return {};
    }
}

QVariant NodeListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return QStringList{tr("Name"),      tr("Links"), tr("All links"), tr("Users"),
                           tr("All users"), tr("Type"),  tr("Folder")}
            .value(section);
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole:
        return QStringList{tr("Name"),
                           tr("What it links directly"),
                           tr("All that it pulls in"),
                           tr("What links it directly"),
                           tr("All that needs it"),
                           tr("Type"),
                           tr("Folder")}
            .value(section);
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (isCount(section) ? Qt::AlignRight : Qt::AlignLeft));
    default:
        return {};
    }
}

} // namespace buildscope
