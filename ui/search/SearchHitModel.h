#pragma once

#include "core/analysis/search/Search.h"

#include <QAbstractTableModel>

namespace buildscope {

class SearchHitModel : public QAbstractTableModel
{
public:
    enum Column : std::uint8_t { LabelColumn, DetailColumn, KindColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setHits(const QList<SearchHit> &hits);
    const SearchHit &hit(int row) const { return m_hits.at(row); }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    QList<SearchHit> m_hits;
};

} // namespace buildscope
