#include "ui/search/SearchHitModel.h"

#include "ui/common/ItemTree.h"

#include <array>

namespace buildscope {
namespace {

/// That of the view which the result opens.
QIcon iconOf(Subject::Kind kind)
{
    constexpr std::array<QStringView, 10> names{u"chevron-right", u"graph", u"variables", u"packages", u"toolchain",
                                                u"warning",       u"files", u"flags",     u"binaries", u"time"};
    return icon(names.at(static_cast<size_t>(kind)).toString(), Tone::Muted);
}

} // namespace

void SearchHitModel::setHits(const QList<SearchHit> &hits)
{
    beginResetModel();
    m_hits = hits;
    endResetModel();
}

int SearchHitModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_hits.size());
}

int SearchHitModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant SearchHitModel::data(const QModelIndex &index, int role) const
{
    const SearchHit &row = hit(index.row());
    const bool isLabel = index.column() == LabelColumn;
    switch (role) {
    case Qt::DisplayRole:
        return QStringList{row.label, row.detail, row.kind}.at(index.column());
    case Qt::DecorationRole:
        return isLabel ? iconOf(row.subject.kind) : QVariant();
    case ToneRole:
        return static_cast<int>(isLabel ? Tone::Plain : Tone::Muted);
    default:
        return {};
    }
}

} // namespace buildscope
