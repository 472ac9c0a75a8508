#include "ui/packages/PackageModel.h"

#include "ui/common/ItemTree.h"
#include "ui/packages/PackageDetails.h"

#include <algorithm>

namespace buildscope {
namespace {

/// A package's index holds the row of its group, plus one.
constexpr quintptr headingId = 0;

bool matches(const Package &package, const QString &text)
{
    const auto holds = [&text](const QString &part) { return part.contains(text, Qt::CaseInsensitive); };
    return holds(package.name) || holds(package.location) || holds(package.reason)
           || std::ranges::any_of(package.variables, holds);
}

QIcon iconOf(const Package &package)
{
    if (!package.impact)
        return icon(u"check"_s, Tone::Good);
    if (package.impact == Impact::Blocking)
        return icon(Severity::Error);
    if (package.impact == Impact::Degrading)
        return icon(Severity::Warning);
    return icon(package.impact == Impact::Unknown ? u"note"_s : u"close"_s, Tone::Muted);
}

QString cellText(const Package &package, int column)
{
    switch (column) {
    case PackageModel::NameColumn:
        return package.name;
    case PackageModel::StateColumn:
        return stateText(package);
    case PackageModel::VersionColumn:
        return package.version;
    default:
        return package.impact ? package.reason : package.location;
    }
}

QVariant packageData(const Package &package, int column, int role)
{
    if (role == Qt::DisplayRole)
        return cellText(package, column);
    if (role == Qt::DecorationRole && column == PackageModel::NameColumn)
        return iconOf(package);
    if (role == ToneRole && column == PackageModel::StateColumn)
        return static_cast<int>(package.impact ? toneOf(*package.impact) : Tone::Good);
    if (role == MonospaceRole)
        return column == PackageModel::RemarkColumn && !package.impact;
    return {};
}

} // namespace

void PackageModel::setSnapshot(const SnapshotPtr &snapshot)
{
    beginResetModel();
    m_snapshot = snapshot;
    regroup();
    endResetModel();
}

void PackageModel::setFilter(const QString &text)
{
    beginResetModel();
    m_filter = text;
    regroup();
    endResetModel();
}

void PackageModel::regroup()
{
    m_groups.clear();
    if (!m_snapshot)
        return;
    for (const Package &package : m_snapshot->build.packages) {
        if (!matches(package, m_filter))
            continue;
        if (m_groups.isEmpty() || m_groups.last().first()->impact != package.impact)
            m_groups.emplace_back();
        m_groups.last().append(&package);
    }
}

const Package *PackageModel::packageAt(const QModelIndex &index) const
{
    if (!index.isValid() || index.internalId() == headingId)
        return nullptr;
    return m_groups.at(static_cast<qsizetype>(index.internalId()) - 1).at(index.row());
}

QModelIndex PackageModel::indexOf(const Package *package) const
{
    for (int group = 0; group < m_groups.size(); ++group) {
        if (const qsizetype row = m_groups[group].indexOf(package); row >= 0)
            return index(static_cast<int>(row), 0, index(group, 0));
    }
    return {};
}

QModelIndex PackageModel::index(int row, int column, const QModelIndex &parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, parent.isValid() ? static_cast<quintptr>(parent.row()) + 1 : headingId);
}

QModelIndex PackageModel::parent(const QModelIndex &child) const
{
    return packageAt(child) ? createIndex(static_cast<int>(child.internalId()) - 1, 0, headingId) : QModelIndex();
}

int PackageModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return static_cast<int>(m_groups.size());
    return packageAt(parent) || parent.column() > 0 ? 0 : static_cast<int>(m_groups.at(parent.row()).size());
}

int PackageModel::columnCount(const QModelIndex & /*parent*/) const
{
    return ColumnCount;
}

QVariant PackageModel::data(const QModelIndex &index, int role) const
{
    if (const Package *package = packageAt(index))
        return packageData(*package, index.column(), role);
    return index.isValid() ? headingData(m_groups.at(index.row()), index.column(), role) : QVariant();
}

QVariant PackageModel::headingData(const Group &group, int column, int role)
{
    const std::optional<Impact> impact = group.first()->impact;
    if (role == SectionRole)
        return true;
    if (role == ToneRole && column == RemarkColumn)
        return static_cast<int>(Tone::Muted);
    if (role == Qt::DisplayRole && column == NameColumn)
        return tr("%1 (%2)").arg(impactTitle(impact), QString::number(group.size()));
    if (role == Qt::DisplayRole && column == RemarkColumn)
        return impactMeaning(impact);
    return {};
}

QVariant PackageModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Package"), tr("State"), tr("Version"), tr("Why, or where")}.value(section);
}

} // namespace buildscope
