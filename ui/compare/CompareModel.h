#pragma once

#include "core/analysis/compare/Comparison.h"

#include <QAbstractItemModel>

namespace buildscope {

using ComparisonPtr = std::shared_ptr<const Comparison>;

/// Sections, their rows and the rows' effects. Column 0 has the titles, and each further column is a build.
class CompareModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    /// Keeps the rows in which the filter's text occurs, and the causes of such effects.
    void show(const ComparisonPtr &comparison, const QString &filter);
    const ComparisonPtr &comparison() const { return m_comparison; }

    /// Null for a section's heading.
    const ComparedRow *rowAt(const QModelIndex &index) const;
    /// Null in a heading and in column 0.
    const ComparedCell *cellAt(const QModelIndex &index) const;
    /// The first row about the subject.
    QModelIndex indexOf(const Subject &subject) const;
    /// The rows that have effects, for as long as these are no more than `mostEffects` in all.
    QModelIndexList causes(qsizetype mostEffects) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &index) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// The root, a section or a row of a section. An index's internal id is its parent's place in m_items.
    struct Item {
        const ComparedRow *row = nullptr;
        int parent = 0;
        int position = 0;
        QList<int> children;
        QList<const ComparedRow *> effects; ///< Of a row. They can be 100,000, too many to make items of.
        QStringList heading; ///< Of a section, by column.
    };

    int addItem(int parent, const ComparedRow *row);
    QStringList headingOf(const Item &section) const;
    const Item &parentOf(const QModelIndex &index) const
    {
        return m_items.at(static_cast<qsizetype>(index.internalId()));
    }
    /// Its place in m_items, or -1 for an effect.
    int itemAt(const QModelIndex &index) const;
    QModelIndex indexOfItem(int item) const;

    ComparisonPtr m_comparison;
    QString m_tally; ///< Counting takes a pass over all rows, and a header asks for its text many times.
    QList<Item> m_items{Item()};
};

} // namespace buildscope
