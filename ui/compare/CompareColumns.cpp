#include "ui/compare/CompareColumns.h"

#include <algorithm>
#include <utility>

namespace buildscope {

CompareColumns::CompareColumns(const Workspace &workspace, QObject *parent)
    : QObject(parent)
    , m_workspace(workspace)
{
    connect(&workspace, &Workspace::buildsChanged, this, &CompareColumns::followWorkspace);
    followWorkspace();
}

QString CompareColumns::label(BuildId build) const
{
    const OpenBuild *open = m_workspace.find(build);
    return m_names.value(build, open ? open->label : QString());
}

void CompareColumns::move(BuildId build, qsizetype position)
{
    if (!m_shown.contains(build))
        return;
    m_shown.move(m_shown.indexOf(build), std::clamp<qsizetype>(position, 0, m_shown.size() - 1));
    m_isArranged = true;
    Q_EMIT changed();
}

void CompareColumns::rename(BuildId build, const QString &name)
{
    if (name.trimmed().isEmpty())
        m_names.remove(build);
    else
        m_names.insert(build, name.trimmed());
    Q_EMIT changed();
}

void CompareColumns::remove(BuildId build)
{
    if (canRemove() && m_shown.removeOne(build)) {
        m_removed.append(build);
        Q_EMIT changed();
    }
}

void CompareColumns::add(BuildId build)
{
    m_removed.removeOne(build);
    followWorkspace();
}

void CompareColumns::showOnly(const QList<BuildId> &builds)
{
    m_removed += std::exchange(m_shown, builds);
    m_removed.removeIf([&builds](BuildId build) { return builds.contains(build); });
    m_isArranged = true;
    followWorkspace();
}

void CompareColumns::followWorkspace()
{
    const auto isClosed = [this](BuildId build) { return !m_workspace.find(build); };
    m_shown.removeIf(isClosed);
    m_removed.removeIf(isClosed);
    if (m_shown.size() < 2)
        m_removed.clear();
    for (const OpenBuild &build : m_workspace.builds()) {
        if (!m_shown.contains(build.id) && !m_removed.contains(build.id))
            m_shown.append(build.id);
    }
    // Loads end in any order, and the first build asked for should be the baseline.
    if (!m_isArranged)
        std::ranges::sort(m_shown);
    Q_EMIT changed();
}

} // namespace buildscope
