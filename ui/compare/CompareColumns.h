#pragma once

#include "ui/shell/Workspace.h"

namespace buildscope {

/// Which of the open builds are compared, in what order and under what names. The first is the baseline.
class CompareColumns : public QObject
{
    Q_OBJECT

public:
    CompareColumns(const Workspace &workspace, QObject *parent);

    const QList<BuildId> &shown() const { return m_shown; }
    /// Open builds whose columns were removed.
    const QList<BuildId> &removed() const { return m_removed; }
    QString label(BuildId build) const;
    bool canRemove() const { return m_shown.size() > 2; }

    void move(BuildId build, qsizetype position);
    /// An empty name restores the build's own label.
    void rename(BuildId build, const QString &name);
    void remove(BuildId build);
    void add(BuildId build);
    void showOnly(const QList<BuildId> &builds);

Q_SIGNALS:
    /// Also when a build was reloaded.
    void changed();

private:
    void followWorkspace();

    const Workspace &m_workspace;
    QList<BuildId> m_shown;
    QList<BuildId> m_removed;
    QHash<BuildId, QString> m_names;
    bool m_isArranged = false; ///< The user has chosen an order.
};

} // namespace buildscope
