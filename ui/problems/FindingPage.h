#pragma once

#include "ui/common/Html.h"

#include <QScrollArea>

class QVBoxLayout;

namespace buildscope {

/// One finding in full: its cause, what to do, and the lines that say so. Beneath it, what was checked.
class FindingPage : public QScrollArea
{
    Q_OBJECT

public:
    FindingPage();

    /// Without a finding, it says that the build has none or that the filter hides them all.
    void showFinding(const Snapshot &snapshot, const Finding *finding);

Q_SIGNALS:
    void subjectActivated(const Subject &subject);

private:
    QWidget *text(const Html &html);
    void addSection(const QString &heading, QWidget *content);
    void addFinding(const Snapshot &snapshot, const Finding &finding);
    void addScope(const Snapshot &snapshot);

    QVBoxLayout *m_column = nullptr;
};

} // namespace buildscope
