#pragma once

#include "ui/common/LatestJob.h"
#include "ui/flags/FlagsPage.h"
#include "ui/shell/View.h"

class QToolButton;

namespace buildscope {

class Card;
class CodePane;
class DetailPane;
class FilterField;
class ItemTree;
class RichText;

class FlagsView : public View
{
    Q_OBJECT

public:
    explicit FlagsView(const ViewContext &context);

    void showBuild(const SnapshotPtr &snapshot) override;
    void select(const Subject &subject) override;
    Html whyEmpty() const override;
    void focusSearch() override;
    bool isBusy() const override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool hasFlags() const;
    const FlagsRow *currentRow() const;
    QModelIndex indexOf(const Subject &subject) const;
    int hardwareWidth() const;
    void fitColumns();
    void refill();
    void showRows(const FlagSelection &selection);
    void showIndex(const QModelIndex &index);
    void choose();
    void showRow();
    void showCode(const QList<StackFrame> &stack);
    QList<StackFrame> stackOfTarget() const;
    void act(const FlagsAction &action);
    void follow(const Subject &subject);
    QString currentCommand() const;

    SnapshotPtr m_snapshot;
    Subject m_selected;
    QString m_selectedTarget; ///< Tells apart the rows of a file that several targets compile.
    FlagsPageOptions m_options;
    bool m_isFollowing = false; ///< The current row is being set by the view, not by the user.
    LatestJob<FlagSelection> m_search;
    FlagsModel *m_model;
    Card *m_card;
    RichText *m_headline;
    FilterField *m_filter;
    QToolButton *m_onlyDiffering;
    QToolButton *m_copy;
    ItemTree *m_tree;
    DetailPane *m_detail;
    CodePane *m_code;
};

} // namespace buildscope
