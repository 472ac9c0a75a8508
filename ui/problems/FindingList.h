#pragma once

#include "core/model/Finding.h"

#include <QListWidget>

namespace buildscope {

/// The titles of findings, wrapped, each beside the icon of its severity.
class FindingList : public QListWidget
{
    Q_OBJECT

public:
    FindingList();

    /// The findings must live until the next call.
    void setFindings(const QList<const Finding *> &findings);
    /// Does not emit chosen().
    void setCurrent(const Finding *finding);

Q_SIGNALS:
    /// The user went to this finding.
    void chosen(const Finding *finding);

private:
    QList<const Finding *> m_findings;
    bool m_isFollowing = false;
};

} // namespace buildscope
