#include "core/layout/scene/Partition.h"

#include <algorithm>
#include <functional>
#include <map>

namespace buildscope {
namespace {

/// Names built to nest without end are divided no further than this.
constexpr int mostRounds = 16;

class Partitioner
{
public:
    Partitioner(int budget, Grouping grouping, const GraphIndex &index, const Cast &cast)
        : m_budget(budget)
        , m_grouping(grouping)
        , m_index(index)
        , m_links(cast.essentialLinks)
        , m_users(reversed(cast.essentialLinks))
    {
    }

    QList<NodeGroup> run(const NodeGroup &whole)
    {
        m_parts = divided(whole);
        divideLargeParts(whole.members.size());
        mergeTwins(whole.members.size());
        poolTheLeastLinked(whole.members.size());
        if (m_grouping == Grouping::Automatic)
            openWhatFits();
        return m_parts;
    }

private:
    bool isOutside(const NodeGroup &group) const { return !m_index.node(group.members.first()).isTarget(); }

    qsizetype weightOf(const NodeGroup &group) const
    {
        qsizetype weight = 0;
        for (const NodeId id : group.members)
            weight += 1 + m_index.degree(id);
        return weight;
    }

    void sortHeaviestFirst()
    {
        std::multimap<qsizetype, NodeGroup> sorted;
        for (const NodeGroup &part : std::as_const(m_parts))
            sorted.emplace(-weightOf(part), part);
        m_parts.clear();
        for (const auto &[weight, part] : sorted)
            m_parts.append(part);
    }

    QList<Family> familiesOfTargets(const QList<NodeId> &targets) const
    {
        QList<Family> families;
        if (m_grouping == Grouping::Subproject)
            families = familiesBySubproject(m_index, targets);
        if (families.size() < 2 && m_grouping != Grouping::Name)
            families = familiesByFolder(m_index, targets);
        if (families.size() < 2)
            families = familiesByName(m_index, targets);
        return families;
    }

    /// One step down. Outside libraries come out singly: what they have in common is who links them.
    QList<NodeGroup> divided(const NodeGroup &group) const
    {
        const QString key = group.key(m_index);
        QList<NodeGroup> parts;
        QList<NodeId> targets;
        for (const NodeId id : group.members) {
            if (m_index.node(id).isTarget())
                targets.append(id);
            else
                parts.append({{{}, {id}}, key + u"/outside"_s});
        }
        const QList<Family> families = targets.size() > 1 ? familiesOfTargets(targets) : QList<Family>();
        if (families.size() > 1) {
            for (const Family &family : families)
                parts.append({family, key});
        } else {
            for (const NodeId id : std::as_const(targets))
                parts.append({{{}, {id}}, key});
        }
        return parts;
    }

    /// A box that holds much of the build would hide its structure.
    void divideLargeParts(qsizetype total)
    {
        const qsizetype share = m_grouping == Grouping::Automatic ? total / 4 : total * 3 / 4;
        const auto isLarge = [&](const NodeGroup &part) {
            return part.members.size() > std::max<qsizetype>(share, m_budget / 2);
        };
        for (int round = 0; round < mostRounds && std::ranges::any_of(m_parts, isLarge); ++round) {
            for (const NodeGroup &part : std::exchange(m_parts, {}))
                m_parts += isLarge(part) ? divided(part) : QList{part};
        }
    }

    /// Single nodes with the same arrows can share a box at no cost to the picture's truth.
    void mergeTwins(qsizetype total)
    {
        using Signature = std::tuple<bool, QString, QList<int>, QList<int>>;
        std::map<Signature, QList<NodeId>> twins;
        qsizetype excess = m_parts.size() - m_budget;
        for (const NodeGroup &part : std::exchange(m_parts, {})) {
            if (part.members.size() > 1) {
                m_parts.append(part);
                continue;
            }
            const NodeId id = part.members.first();
            QList<int> links = m_links[id];
            std::ranges::sort(links);
            twins[{isOutside(part), part.parentKey, links, m_users[id]}].append(id);
        }

        std::multimap<std::pair<bool, qsizetype>, NodeGroup, std::greater<>> outsideAndLargestFirst;
        for (const auto &[signature, members] : twins)
            outsideAndLargestFirst.emplace(std::pair(std::get<0>(signature), members.size()),
                                           NodeGroup{{{}, members}, std::get<1>(signature)});
        for (const auto &[order, group] : outsideAndLargestFirst) {
            // Never all of them, or opening a group of twins would give that group again.
            const bool isMerged = excess > 0 && group.members.size() < total;
            excess -= group.members.size() - 1;
            if (isMerged) {
                m_parts.append(group);
                continue;
            }
            for (const NodeId id : group.members)
                m_parts.append({{{}, {id}}, group.parentKey});
        }
    }

    /// The lightest parts are pooled with their relatives, and a large pool is cut into bands of layers.
    QList<NodeGroup> pooledFrom(qsizetype firstPooled, qsizetype bandSize) const
    {
        QMap<QString, QList<NodeGroup>> relatives;
        for (const NodeGroup &part : m_parts.sliced(firstPooled))
            relatives[part.parentKey].append(part);

        QList<NodeGroup> parts = m_parts.first(firstPooled);
        for (const QList<NodeGroup> &pool : std::as_const(relatives)) {
            if (pool.size() == 1) {
                parts += pool;
                continue;
            }
            QList<NodeId> members;
            for (const NodeGroup &part : pool)
                members += part.members;
            std::ranges::sort(members, {}, [&](NodeId id) { return std::pair(m_index.facts[id].layer, id); });
            const qsizetype bands = (members.size() + bandSize - 1) / bandSize;
            const qsizetype size = (members.size() + bands - 1) / bands;
            for (qsizetype start = 0; start < members.size(); start += size)
                parts.append({{{}, members.mid(start, size)}, pool.first().parentKey});
        }
        return parts;
    }

    void poolTheLeastLinked(qsizetype total)
    {
        if (m_parts.size() <= m_budget)
            return;
        sortHeaviestFirst();
        const qsizetype bandSize = std::min(total - 1, std::max<qsizetype>(6, 3 * total / m_budget));
        qsizetype kept = m_budget;
        QList<NodeGroup> parts;
        do {
            parts = pooledFrom(--kept, bandSize);
        } while (parts.size() > m_budget && kept > 0);
        m_parts = parts;
    }

    void openWhatFits()
    {
        for (int round = 0; round < mostRounds && m_parts.size() < m_budget; ++round) {
            sortHeaviestFirst();
            const qsizetype before = m_parts.size();
            qsizetype room = m_budget - before;
            for (const NodeGroup &part : std::exchange(m_parts, {})) {
                const QList<NodeGroup> children = divided(part);
                const bool fits = children.size() - 1 <= room && part.members.size() - 1 <= 2 * room;
                room -= fits ? children.size() - 1 : 0;
                m_parts += fits ? children : QList{part};
            }
            if (m_parts.size() == before)
                return;
        }
    }

    int m_budget;
    Grouping m_grouping;
    const GraphIndex &m_index;
    const Digraph &m_links;
    const Digraph m_users;
    QList<NodeGroup> m_parts;
};

} // namespace

QString NodeGroup::key(const GraphIndex &index) const
{
    // No name of a node holds a semicolon, at which CMake splits lists.
    return parentKey + u';' + (label.isEmpty() ? index.node(lead(index)).name : label);
}

NodeId NodeGroup::lead(const GraphIndex &index) const
{
    return *std::ranges::max_element(members, {}, [&](NodeId id) { return std::pair(index.degree(id), -id); });
}

QList<NodeGroup> partition(const NodeGroup &whole, int budget, Grouping grouping, const GraphIndex &index,
                           const Cast &cast)
{
    if (grouping == Grouping::None || (grouping == Grouping::Automatic && whole.members.size() <= budget)) {
        QList<NodeGroup> singles;
        for (const NodeId id : whole.members)
            singles.append({{{}, {id}}, {}});
        return singles;
    }
    return Partitioner(budget, grouping, index, cast).run(whole);
}

} // namespace buildscope
