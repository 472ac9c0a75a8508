#include "core/layout/scene/VisibleNodes.h"

#include "core/analysis/graph/Closure.h"

#include <algorithm>
#include <functional>

namespace buildscope {
namespace {

constexpr int fewestHubUsers = 10;
constexpr int mostBadges = 5;
constexpr int fewestSideTargets = 8;

enum class Part : std::uint8_t { Absent, Pinned, Needed, Using };

/// Starts with all that was asked for, and sends nodes away step by step.
class NodeChooser
{
public:
    NodeChooser(const GraphIndex &index, const SceneRequest &request)
        : m_index(index)
        , m_request(request)
        , m_links(index.links)
        , m_parts(index.graph().size(), request.focus ? Part::Absent : Part::Needed)
    {
    }

    VisibleNodes run()
    {
        if (m_request.focus)
            addNeighbourhood(*m_request.focus);
        pinTrouble();
        if (!m_request.shown.value(Omission::CustomTargets))
            assign(nodesWhere([&](NodeId id) { return isFree(id) && m_index.node(id).isDashboard(); }), Part::Absent);
        const bool isOutnumbered = !m_request.focus && isProductOutnumbered();
        hideIfCrowded(
            Omission::SystemLibraries, [&](NodeId id) { return m_index.facts[id].isSystemLibrary; }, isOutnumbered);
        hideSideTargets(isOutnumbered);
        if (!m_request.focus)
            passOverUnplacedTargets();
        if (!m_request.shown.value(Omission::Hubs))
            turnHubsIntoBadges();
        if (!m_request.focus)
            hideIfCrowded(Omission::Unconnected, [&](NodeId id) { return isUnconnected(id); });

        m_visible.pinned = nodesWith(Part::Pinned);
        m_visible.sides = {nodesWith(Part::Needed), nodesWith(Part::Using)};
        m_visible.links = presentLinks();
        m_visible.essentialLinks = withoutImplied(m_visible.links);
        return m_visible;
    }

private:
    bool isPresent(NodeId id) const { return m_parts[id] != Part::Absent; }
    bool isFree(NodeId id) const { return isPresent(id) && m_parts[id] != Part::Pinned; }
    qsizetype presentCount() const { return m_parts.size() - m_parts.count(Part::Absent); }

    QList<NodeId> nodesWhere(const std::function<bool(NodeId)> &matches) const
    {
        QList<NodeId> found;
        for (NodeId id = 0; id < m_parts.size(); ++id) {
            if (matches(id))
                found.append(id);
        }
        return found;
    }

    QList<NodeId> nodesWith(Part part) const
    {
        return nodesWhere([&](NodeId id) { return m_parts[id] == part; });
    }

    QList<NodeId> presentAmong(QList<NodeId> nodes) const
    {
        nodes.removeIf([&](NodeId id) { return !isPresent(id); });
        return nodes;
    }

    void assign(const QList<NodeId> &nodes, Part part)
    {
        for (const NodeId id : nodes)
            m_parts[id] = part;
    }

    Digraph presentLinks() const
    {
        Digraph links(m_parts.size());
        for (NodeId id = 0; id < m_parts.size(); ++id) {
            if (isPresent(id))
                links[id] = presentAmong(m_links[id]);
        }
        return links;
    }

    bool isUnconnected(NodeId id) const
    {
        const auto present = [&](NodeId other) { return isPresent(other); };
        return std::ranges::none_of(m_index.links[id], present) && std::ranges::none_of(m_index.users[id], present);
    }

    void addNeighbourhood(NodeId focus)
    {
        if (m_request.side != FocusSide::Needs)
            assign(reachedFrom(m_index.users, {focus}, m_request.depth), Part::Using);
        if (m_request.side != FocusSide::Users)
            assign(reachedFrom(m_index.links, {focus}, m_request.depth), Part::Needed);
        // Paths are worth more than their surroundings, which stay only if they are few.
        if (!m_request.paths.isEmpty() && presentCount() > m_request.budget / 2)
            m_parts.fill(Part::Absent);
        for (const LinkPath &path : m_request.paths)
            assign(path, Part::Pinned);
        m_parts[focus] = Part::Pinned;
    }

    /// Groups carry the mark of those for which there is no room.
    void pinTrouble()
    {
        QList<NodeId> troubled =
            nodesWhere([&](NodeId id) { return isFree(id) && m_index.facts[id].trouble > NodeTrouble::InCycle; });
        std::ranges::sort(troubled, std::greater(), [&](NodeId id) {
            return std::tuple(m_index.facts[id].trouble, -m_index.facts[id].layer, -id);
        });
        assign(troubled.mid(0, m_request.budget / 6), Part::Pinned);
    }

    /// Whether tests, examples and the like would take the eye from the libraries that they use.
    bool isProductOutnumbered() const
    {
        const QList<NodeId> targets =
            nodesWhere([&](NodeId id) { return isPresent(id) && m_index.node(id).isTarget(); });
        const auto isProduct = [&](NodeId id) { return m_index.facts[id].role == TargetRole::Product; };
        const qsizetype products = std::ranges::count_if(targets, isProduct);
        const qsizetype others = targets.size() - products;
        return products > 0 && others >= fewestSideTargets && (others > products || presentCount() > m_request.budget);
    }

    void hideSideTargets(bool isWanted)
    {
        using Pair = std::pair<TargetRole, Omission>;
        for (const Pair &pair :
             {Pair{TargetRole::Test, Omission::Tests}, Pair{TargetRole::Benchmark, Omission::Benchmarks},
              Pair{TargetRole::Example, Omission::Examples}, Pair{TargetRole::Custom, Omission::CustomTargets},
              Pair{TargetRole::Tool, Omission::Tools}})
            hideIfCrowded(pair.second, [&](NodeId id) { return m_index.facts[id].role == pair.first; }, isWanted);
    }

    /// The user's own choice comes first.
    void hideIfCrowded(Omission omission, const std::function<bool(NodeId)> &matches, bool isWantedAnyway = false)
    {
        const QList<NodeId> hidden = nodesWhere([&](NodeId id) { return isFree(id) && matches(id); });
        const qsizetype present = presentCount();
        const bool isCrowded = present > m_request.budget && present - hidden.size() >= m_request.budget / 4;
        if (hidden.isEmpty() || m_request.shown.value(omission, !isCrowded && !isWantedAnyway))
            return;
        assign(hidden, Part::Absent);
        m_visible.omitted.insert(omission, static_cast<int>(hidden.size()));
    }

    /// A Graphviz file adds interface libraries but not their folders, so they would spoil the grouping by folder.
    void passOverUnplacedTargets()
    {
        const auto isPlaced = [](const Node &node) { return !node.folder.isEmpty(); };
        if (m_index.snapshot->build.structure.graphSource != GraphSource::Graphviz
            || std::ranges::none_of(m_index.graph().nodes(), isPlaced))
            return;
        const auto isUnplaced = [&](NodeId id) {
            return m_index.node(id).kind == NodeKind::Interface && !isPlaced(m_index.node(id));
        };
        hideIfCrowded(Omission::HeaderOnly, isUnplaced);
        if (!m_visible.omitted.contains(Omission::HeaderOnly))
            return;
        Digraph onward(m_parts.size());
        for (const NodeId id : nodesWhere([&](NodeId id) { return !isPresent(id) && isUnplaced(id); }))
            onward[id] = m_index.links[id];
        for (NodeId id = 0; id < m_parts.size(); ++id) {
            m_links[id] += reachedFrom(onward, m_index.links[id]);
            m_links[id].removeAll(id);
        }
    }

    /// A target at the heart of a build is its structure rather than clutter. It becomes a badge only if it links
    /// nothing, its arrows are not implied anyway, and most of its users would still have an arrow.
    bool isClutter(NodeId target, const Digraph &links, const Digraph &essentialUsers, qsizetype threshold) const
    {
        const QList<NodeId> users = presentAmong(m_index.users[target]);
        const auto isOtherTarget = [&](NodeId id) { return id != target && m_index.node(id).isTarget(); };
        const auto linksMore = [&](NodeId user) { return std::ranges::any_of(links[user], isOtherTarget); };
        return links[target].isEmpty() && essentialUsers[target].size() >= threshold
               && 2 * std::ranges::count_if(users, linksMore) >= users.size();
    }

    void turnHubsIntoBadges()
    {
        const Digraph links = presentLinks();
        const qsizetype linkers = links.size() - links.count(QList<int>());
        const qsizetype threshold = std::max<qsizetype>(fewestHubUsers, linkers / 4);
        const Digraph essentialUsers = reversed(withoutImplied(links));

        QMap<QList<NodeId>, QList<NodeId>> hubsByUsers;
        for (const NodeId id :
             nodesWhere([&](NodeId id) { return isFree(id) && m_index.users[id].size() >= threshold; })) {
            const QList<NodeId> users = presentAmong(m_index.users[id]);
            if (users.size() >= threshold
                && (!m_index.node(id).isTarget() || isClutter(id, links, essentialUsers, threshold)))
                hubsByUsers[users].append(id);
        }
        QList<QList<NodeId>> badges = hubsByUsers.values();
        std::ranges::sort(badges, {}, [&](const QList<NodeId> &hubs) {
            return std::pair(-m_index.users[hubs.first()].size(), hubs.first());
        });
        m_visible.badges = badges.mid(0, mostBadges);
        for (const QList<NodeId> &hubs : std::as_const(m_visible.badges)) {
            assign(hubs, Part::Absent);
            m_visible.omitted[Omission::Hubs] += static_cast<int>(hubs.size());
        }
    }

    const GraphIndex &m_index;
    const SceneRequest &m_request;
    Digraph m_links;
    QList<Part> m_parts;
    VisibleNodes m_visible;
};

} // namespace

VisibleNodes visibleNodes(const GraphIndex &index, const SceneRequest &request)
{
    return NodeChooser(index, request).run();
}

} // namespace buildscope
