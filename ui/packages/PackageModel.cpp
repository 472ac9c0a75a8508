#include "ui/packages/PackageModel.h"

#include "core/model/Wording.h"
#include "ui/common/ItemTree.h"
#include "ui/packages/PackageDetails.h"

#include <algorithm>

namespace buildscope {
namespace {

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

QVariant headingData(const QList<const Package *> &group, int column, int role)
{
    const std::optional<Impact> impact = group.first()->impact;
    if (role == SectionRole)
        return true;
    if (role == ToneRole && column == PackageModel::RemarkColumn)
        return static_cast<int>(Tone::Muted);
    if (role == Qt::DisplayRole && column == PackageModel::NameColumn)
        return tr("%1 (%2)").arg(impactTitle(impact), QString::number(group.size()));
    if (role == Qt::DisplayRole && column == PackageModel::RemarkColumn)
        return impactMeaning(impact);
    return {};
}

} // namespace

PackageModel::PackageModel(QObject *parent)
    : TreeModel({tr("Package"), tr("State"), tr("Version"), tr("Why, or where")}, parent)
{
}

void PackageModel::setSnapshot(const SnapshotPtr &snapshot)
{
    rebuild([&] {
        m_snapshot = snapshot;
        return headings();
    });
}

void PackageModel::setFilter(const QString &text)
{
    m_filter = text;
    rebuild([this] { return headings(); });
}

QList<PackageRow> PackageModel::headings() const
{
    if (!m_snapshot)
        return {};
    QList<PackageRow> rows;
    for (const Package &package : m_snapshot->build.packages) {
        if (!matches(package, m_filter))
            continue;
        if (rows.isEmpty() || rows.last().group.first()->impact != package.impact)
            rows.emplace_back();
        rows.last().group.append(&package);
    }
    return rows;
}

const Package *PackageModel::packageAt(const QModelIndex &index) const
{
    return index.isValid() ? itemAt(index)->package : nullptr;
}

QModelIndex PackageModel::indexOf(const Package *package) const
{
    return findRow([package](const PackageRow &row) { return package && row.package == package; });
}

QList<PackageRow> PackageModel::childrenOf(const PackageRow &row) const
{
    QList<PackageRow> rows;
    for (const Package *package : row.group)
        rows.append({package});
    return rows;
}

QVariant PackageModel::cellData(const PackageRow &row, int column, int role) const
{
    return row.package ? packageData(*row.package, column, role) : headingData(row.group, column, role);
}

} // namespace buildscope
