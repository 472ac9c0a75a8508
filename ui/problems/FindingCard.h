#pragma once

#include "ui/common/Card.h"
#include "ui/common/Html.h"

class QLabel;
class QVBoxLayout;

namespace buildscope {

/// One finding: its title, its cause, the fix with commands to copy, its followers and links to what it concerns.
/// A note shows only its title at first. Once a card is unfolded, Return opens its evidence.
class FindingCard : public Card
{
    Q_OBJECT

public:
    FindingCard(const Snapshot &snapshot, const Finding &finding);

    void unfold();

Q_SIGNALS:
    void subjectActivated(const Subject &subject);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *addText(const Html &html);
    void addFix(const Finding &finding);
    void addFollowers(const Snapshot &snapshot, const QList<Finding> &followers);

    Origin m_origin;
    QLabel *m_foldMark;
    QWidget *m_body;
    QVBoxLayout *m_column;
};

} // namespace buildscope
