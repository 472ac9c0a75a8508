#pragma once

#include "ui/common/Card.h"
#include "ui/common/Html.h"

class QVBoxLayout;

namespace buildscope {

/// One finding: its title, its cause, the fix with commands to copy, its followers and links to what it concerns.
class FindingCard : public Card
{
    Q_OBJECT

public:
    FindingCard(const Snapshot &snapshot, const Finding &finding);

Q_SIGNALS:
    void subjectActivated(const Subject &subject);

private:
    QWidget *addText(const Html &html);
    void addFix(const Finding &finding);
    void addCommand(const QString &command);
    void addFollowers(const Snapshot &snapshot, const QList<Finding> &followers);

    QVBoxLayout *m_column;
};

} // namespace buildscope
