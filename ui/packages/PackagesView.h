#pragma once

#include "ui/shell/View.h"

namespace buildscope {

class DetailPane;
class EvidencePane;
class FilterField;
class ItemTree;
class PackageModel;
class RichText;

/// Everything that the configure looked for, worst absence first.
class PackagesView : public View
{
    Q_OBJECT

public:
    explicit PackagesView(const ViewContext &context);

    void showBuild(const SnapshotPtr &snapshot) override;
    void select(const Subject &subject) override;
    Html whyEmpty() const override;
    void focusSearch() override;

private:
    void applyFilter(const QString &text);
    /// Opens all groups, and makes the package current or else the first one.
    void unfold(const Package *current);
    void makeCurrent(const QModelIndex &index);
    void showRow(const QModelIndex &index);
    void follow(const Subject &subject);

    SnapshotPtr m_snapshot;
    PackageModel *m_model;
    FilterField *m_filter;
    RichText *m_tally;
    ItemTree *m_tree;
    DetailPane *m_details;
    EvidencePane *m_evidence;
    bool m_isUserChoosing = true;
};

} // namespace buildscope
