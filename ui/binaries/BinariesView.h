#pragma once

#include "ui/shell/View.h"

#include <optional>

class QLineEdit;
class QToolButton;

namespace buildscope {

class Card;
class DetailPane;
class FilterField;
class GpuTableModel;
class ItemTree;
class LoadModel;
class RichText;

/// What each binary loads, where from, and which GPUs it runs on.
class BinariesView : public View
{
    Q_OBJECT

public:
    explicit BinariesView(const ViewContext &context);

    void showBuild(const SnapshotPtr &snapshot) override;
    void select(const Subject &subject) override;
    Html whyEmpty() const override;
    void focusSearch() override;

private:
    void arrange();
    void showSummary();
    void showLibraryPath();
    void showGpuTable();
    /// Nothing stands for the user's own LD_LIBRARY_PATH.
    void tryLibraryPath(const std::optional<QString> &path);
    void applyFilter(const QString &text);
    /// Opens the binaries that are worth a look, and makes the worst row of the first one current.
    void unfold();
    void makeCurrent(const QModelIndex &index);
    void showRow(const QModelIndex &index);

    SnapshotPtr m_snapshot;
    LoadModel *m_model;
    GpuTableModel *m_gpuModel;
    Card *m_banner;
    RichText *m_summary;
    FilterField *m_filter;
    QLineEdit *m_libraryPath;
    QToolButton *m_resetPath;
    ItemTree *m_tree;
    ItemTree *m_gpuTable;
    DetailPane *m_details;
    bool m_isUserChoosing = true;
};

} // namespace buildscope
