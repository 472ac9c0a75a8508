#pragma once

#include "ui/common/ItemTree.h"
#include "ui/common/TreeModel.h"
#include "ui/time/TimeFacts.h"

#include <variant>

namespace buildscope {

enum class TimeList : std::uint8_t { Targets, Folders, Steps, CriticalPath, Changes, Configure, Compiler };

/// The pointers lead into the model's facts and files.
using TimeRow = std::variant<StepId, const TimeGroup *, const FileCost *, const CostList *, const Cost *>;

/// One of the lists of the Time view.
class TimeModel : public TreeModel<TimeRow>
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, TimeColumn, BarColumn, RemarkColumn };
    enum Role {
        ShareRole = FirstModelRole, ///< The length of the bar, from 0 to 1.
        TargetRankRole, ///< For the colour of the bar.
    };

    explicit TimeModel(QObject *parent = nullptr);

    /// Keeps the rows with the filter in their name. TimeList::Changes shows the files, which are filtered already.
    void showList(const TimeFactsPtr &facts, TimeList list, const QString &filter, const QList<FileCost> &files);
    TimeList list() const { return m_list; }

    bool hasChildren(const QModelIndex &parent = {}) const override;

protected:
    QList<TimeRow> childrenOf(const TimeRow &row) const override;
    QVariant cellData(const TimeRow &row, int column, int role) const override;

private:
    struct Cells {
        QString name;
        QString remark;
        int targetRank = -1;
    };

    Cells cellsOf(const TimeRow &row) const;
    std::optional<Milliseconds> durationOf(const TimeRow &row) const;
    QList<TimeRow> allRows() const;
    QList<TimeRow> filtered(QList<TimeRow> rows) const;

    TimeFactsPtr m_facts;
    TimeList m_list = TimeList::Targets;
    QString m_filter;
    QList<FileCost> m_files;
    Milliseconds m_longest = 0;
};

} // namespace buildscope
