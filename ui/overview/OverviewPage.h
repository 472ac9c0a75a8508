#pragma once

#include "core/analysis/summary/BuildSummary.h"
#include "ui/common/Html.h"
#include "ui/overview/ReproducePanel.h"

#include <QWidget>

#include <functional>

class QVBoxLayout;

namespace buildscope {

class Card;
class RichText;

/// One build's summary, laid out. It shows a bounded number of things, so its cost does not depend on the build.
class OverviewPage : public QWidget
{
    Q_OBJECT

public:
    OverviewPage(const SnapshotPtr &snapshot, const BuildSummary &summary, const QList<RecipeForms> &recipes);

Q_SIGNALS:
    void subjectActivated(const Subject &subject);

private:
    void addHeader(const BuildSummary &summary);
    void addAttention(const Snapshot &snapshot, const BuildSummary &summary);
    void addToolchain(const BuildSummary &summary);
    void addColumns(QVBoxLayout *left, QVBoxLayout *right);
    QVBoxLayout *recipeColumn(const SnapshotPtr &snapshot, const QList<RecipeForms> &recipes);
    QVBoxLayout *featureColumn(FeatureList list, const BuildSummary &summary);
    QVBoxLayout *partColumn(const QString &heading, const QList<BuildPart> &parts);

    RichText *text(const Html &html);
    Card *card(const Html &html, const QString &accessibleName, const Subject &subject);
    /// The first few of a list, and a link that shows more. `render` gives the text for so many items.
    RichText *growingList(qsizetype size, const std::function<Html(qsizetype count)> &render);

    QVBoxLayout *m_column;
};

} // namespace buildscope
