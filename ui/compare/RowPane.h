#pragma once

#include "ui/compare/CompareModel.h"

#include <QSplitter>

namespace buildscope {

class DetailPane;
class EvidencePane;

/// The build to show a row in: the wanted one if it has anything there, or else the first that does.
qsizetype buildThatHas(const ComparedRow &row, qsizetype wanted);

/// One row in full: each build's whole value, and beside them the evidence for one.
class RowPane : public QSplitter
{
    Q_OBJECT

public:
    explicit RowPane(QWidget *parent = nullptr);

    /// The row must be one of the comparison's.
    void showRow(const ComparisonPtr &comparison, const ComparedRow &row, qsizetype build);

Q_SIGNALS:
    void subjectActivated(qsizetype build, const Subject &subject);

private:
    ComparisonPtr m_comparison;
    const ComparedRow *m_row = nullptr;
    qsizetype m_build = 0;
    DetailPane *m_values;
    EvidencePane *m_evidence;
};

} // namespace buildscope
