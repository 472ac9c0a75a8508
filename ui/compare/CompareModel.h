#pragma once

#include "core/analysis/compare/Comparison.h"
#include "ui/common/TreeModel.h"

namespace buildscope {

using ComparisonPtr = std::shared_ptr<const Comparison>;

/// A section's heading, one of its rows, or an effect of such a row.
struct CompareItem {
    const ComparedRow *row = nullptr; ///< Null for a heading.
    QList<const ComparedRow *> children; ///< Those that the filter keeps.
    QStringList heading; ///< By column.
};

/// Sections, their rows and the rows' effects. Column 0 has the titles, and each further column is a build.
class CompareModel : public TreeModel<CompareItem>
{
    Q_OBJECT

public:
    explicit CompareModel(QObject *parent = nullptr);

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

    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;

private:
    QList<CompareItem> childrenOf(const CompareItem &item) const override;
    QVariant cellData(const CompareItem &item, int column, int role) const override;
    QList<CompareItem> sections() const;
    QStringList headingOf(CompareSection section) const;

    ComparisonPtr m_comparison;
    QString m_filter;
};

} // namespace buildscope
