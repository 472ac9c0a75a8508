#pragma once

#include <QHash>
#include <QList>
#include <QString>

#include <algorithm>
#include <functional>

namespace buildscope {

/// Lines things up by name: for each name, in the order of first appearance, what each build has under it or null.
template <class T>
class Alignment
{
public:
    struct Line {
        QString key;
        QList<const T *> ofBuild;

        const T &any() const { return **std::ranges::find_if(ofBuild, std::identity()); }
    };

    explicit Alignment(qsizetype buildCount)
        : m_buildCount(buildCount)
    {
    }

    /// The thing must outlive the alignment. Of two under one key in one build, the later stays.
    void add(qsizetype build, const QString &key, const T &thing)
    {
        // Builds of one project list their things in much the same order, which saves most look-ups.
        if (++m_last >= m_lines.size() || m_lines.at(m_last).key != key)
            m_last = m_indexByKey.value(key, m_lines.size());
        if (m_last == m_lines.size()) {
            m_indexByKey.insert(key, m_last);
            m_lines.append({key, QList<const T *>(m_buildCount, nullptr)});
        }
        m_lines[m_last].ofBuild[build] = &thing;
    }

    /// Adds the thing only to a line that exists, and has nothing of this build.
    void fillGap(qsizetype build, const QString &key, const T &thing)
    {
        if (const qsizetype index = m_indexByKey.value(key, -1); index >= 0 && !m_lines.at(index).ofBuild.at(build))
            m_lines[index].ofBuild[build] = &thing;
    }

    const QList<Line> &lines() const { return m_lines; }

private:
    qsizetype m_buildCount;
    qsizetype m_last = -1;
    QList<Line> m_lines;
    QHash<QString, qsizetype> m_indexByKey;
};

} // namespace buildscope
