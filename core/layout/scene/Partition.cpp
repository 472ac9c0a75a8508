#include "core/layout/scene/Partition.h"

#include "core/layout/scene/CycleSplit.h"

#include <algorithm>
#include <functional>
#include <map>

namespace buildscope {
namespace {

/// Names built to nest without end are divided no further than this.
constexpr int mostRounds = 16;
constexpr int enoughFolders = 8;

class Partitioner
{
public:
    Partitioner(int budget, Grouping grouping, const GraphIndex &index, const VisibleNodes &visible)
        : m_budget(budget)
        , m_grouping(grouping)
        , m_index(index)
        , m_links(visible.essentialLinks)
        , m_users(reversed(visible.essentialLinks))
    {
    }

    QList<NodeGroup> run(const NodeGroup &whole)
    {
        m_parts = divided(whole);
        divideLargeParts(whole.members.size());
        if (whole.members.size() > m_budget)
            m_parts = withTwinsMerged(m_parts);
        poolTheLeastLinked(whole.members.size());
        if (m_grouping != Grouping::Automatic)
            return m_parts;
        openWhatFits();
        return withFalseCyclesSplit(m_parts, m_index, m_links);
    }

private:
    double weightOf(const NodeGroup &group) const
    {
        double weight = 0;
        for (const NodeId id : group.members)
            weight += 1 + m_index.degree(id);
        return weight;
    }

    /// How much opening a part would tell for each box that it adds.
    double worthOfOpening(const NodeGroup &part) const
    {
        return m_index.degree(part.lead(m_index)) / static_cast<double>(withTwinsMerged(divided(part)).size());
    }

    void sortPartsBy(double (Partitioner::*scoreOf)(const NodeGroup &) const)
    {
        std::multimap<double, NodeGroup, std::greater<>> sorted;
        for (const NodeGroup &part : std::exchange(m_parts, {}))
            sorted.emplace((this->*scoreOf)(part), part);
        for (const auto &[score, part] : sorted)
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
        const qsizetype budget = m_budget;
        const qsizetype share =
            m_grouping == Grouping::Automatic ? std::clamp(3 * budget, total / 4, total / 2) : total * 3 / 4;
        const auto isLarge = [&](const NodeGroup &part) { return part.members.size() > std::max(share, budget / 2); };
        for (int round = 0; round < mostRounds && std::ranges::any_of(m_parts, isLarge); ++round) {
            for (const NodeGroup &part : std::exchange(m_parts, {}))
                m_parts += isLarge(part) ? divided(part) : QList{part};
        }
    }

    /// Single nodes with the same arrows can share a box at no cost to the picture's truth. They never all do, or
    /// opening a group of twins would give that group again.
    QList<NodeGroup> withTwinsMerged(const QList<NodeGroup> &parts) const
    {
        QList<NodeGroup> merged;
        std::map<std::tuple<QString, QList<int>, QList<int>>, QList<NodeId>> twins;
        for (const NodeGroup &part : parts) {
            const NodeId id = part.members.first();
            if (part.members.size() > 1) {
                merged.append(part);
                continue;
            }
            QList<int> links = m_links[id];
            std::ranges::sort(links);
            twins[{part.parentKey, links, m_users[id]}].append(id);
        }
        for (const auto &[signature, members] : twins)
            merged.append({{{}, members}, std::get<QString>(signature)});
        return merged.size() > 1 ? merged : parts;
    }

    /// No member of a large pool can speak for the rest, so it goes by the words that most of their names have.
    QString poolLabel(const QList<NodeId> &members) const
    {
        constexpr qsizetype largePool = 12;
        return members.size() > largePool ? commonWordsLabel(m_index, members) : QString();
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
            for (qsizetype start = 0; start < members.size(); start += size) {
                const QList<NodeId> band = members.mid(start, size);
                parts.append({{poolLabel(band), band}, pool.first().parentKey});
            }
        }
        return parts;
    }

    void poolTheLeastLinked(qsizetype total)
    {
        if (m_parts.size() <= m_budget)
            return;
        sortPartsBy(&Partitioner::weightOf);
        const qsizetype bandSize = std::min(total - 1, std::max<qsizetype>(6, 3 * total / m_budget));
        qsizetype kept = m_budget;
        QList<NodeGroup> parts;
        do {
            parts = pooledFrom(--kept, bandSize);
        } while (parts.size() > m_budget && kept > 0);
        m_parts = parts;
    }

    /// What a part may be replaced by, given this much room for more boxes.
    QList<NodeGroup> openedWithin(const NodeGroup &part, qsizetype room) const
    {
        QList<NodeGroup> children = divided(part);
        if (children.size() - 1 > room)
            children = withTwinsMerged(children);
        return children.size() - 1 <= room ? children : QList{part};
    }

    void openWhatFits()
    {
        for (int round = 0; round < mostRounds && m_parts.size() < m_budget; ++round) {
            sortPartsBy(&Partitioner::worthOfOpening);
            // Folders are the structure that the project chose. Enough of them make a better picture than a mixture.
            const bool keepsFolders = std::ranges::count_if(m_parts, &NodeGroup::isFolder) >= enoughFolders;
            const qsizetype before = m_parts.size();
            qsizetype room = m_budget - before;
            for (const NodeGroup &part : std::exchange(m_parts, {})) {
                const QList<NodeGroup> children =
                    keepsFolders && part.isFolder() ? QList{part} : openedWithin(part, room);
                room -= children.size() - 1;
                m_parts += children;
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
    return parentKey + u';' + (parentKey.isEmpty() ? label : index.node(lead(index)).name);
}

NodeId NodeGroup::lead(const GraphIndex &index) const
{
    return *std::ranges::max_element(members, {}, [&](NodeId id) { return std::pair(index.degree(id), -id); });
}

QList<NodeGroup> partition(const NodeGroup &whole, int budget, Grouping grouping, const GraphIndex &index,
                           const VisibleNodes &visible)
{
    if (grouping == Grouping::None || (grouping == Grouping::Automatic && whole.members.size() <= budget)) {
        QList<NodeGroup> singles;
        for (const NodeId id : whole.members)
            singles.append(NodeGroup{{{}, {id}}, {}});
        return singles;
    }
    return Partitioner(budget, grouping, index, visible).run(whole);
}

} // namespace buildscope
