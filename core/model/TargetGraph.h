#pragma once

#include "core/model/CodePlaces.h"
#include "core/model/Origin.h"

#include <QHash>
#include <QStringList>

#include <optional>

namespace buildscope {

/// Index into a TargetGraph. Names, not ids, identify nodes across builds.
using NodeId = int;

enum class NodeKind : std::uint8_t {
    Executable,
    Static,
    Shared,
    Module,
    Object,
    Interface,
    Utility,
    Library, ///< A target of unknown type.
    Imported,
    File,
    Unresolved, ///< A bare name: a system library, or a target of which nothing is recorded.
};

enum class LinkKind : std::uint8_t {
    Direct,
    Closure, ///< Direct or passed on by another library: the source does not say which.
    Order, ///< Only build order.
};

enum class LinkScope : std::uint8_t { General, Debug, Optimized };
enum class Visibility : std::uint8_t { Unknown, Public, Private, Interface };

/// The words of the JSON format.
QString toString(NodeKind kind);
QString toString(LinkKind kind);

/// Whether include(CTest) adds a custom target of this name: Nightly, ExperimentalBuild, ContinuousMemCheck…
bool isDashboardTarget(QStringView name);

/// Holds no strings, since a large closure has millions of links.
struct Link {
    NodeId to = -1;
    LinkKind kind = LinkKind::Direct;
    LinkScope scope = LinkScope::General;
    Visibility visibility = Visibility::Unknown;
    Certainty certainty = Certainty::Stated; ///< Inferred when an alias was matched to its target by name.
    Origin origin;
    PlaceId declaredAt = noPlace; ///< In the graph's places.
};

struct Node {
    QString name; ///< For what is no target, the text by which the project links it.
    NodeKind kind = NodeKind::Unresolved;
    QString folder; ///< Relative to the top of the build; empty at the top and when unknown.
    QString project; ///< The nearest project() above the target, when known.
    QStringList aliases;
    QStringList linkFlags;
    bool linksRecorded = false; ///< Tells "links nothing" from "nothing is known of its links".
    QList<Link> links; ///< At most one to each node.
    Evidence evidence;
    PlaceId declaredAt = noPlace; ///< In the graph's places.
    /// The files of a program or library, its main one first: relative to the build folder, or absolute outside it.
    QStringList outputs;

    /// Whether the build defines it, as opposed to something from outside that it links.
    bool isTarget() const { return kind <= NodeKind::Library; }
    /// Whether include(CTest) added it, so that it says nothing about the project.
    bool isDashboard() const;
    /// The name to show: a library file's base name.
    QString label() const;
};

class TargetGraph
{
public:
    /// The id of the node with this name, which is added if it is new.
    NodeId ensure(const QString &name);
    std::optional<NodeId> find(const QString &name) const;

    Node &node(NodeId id) { return m_nodes[id]; }
    const Node &node(NodeId id) const { return m_nodes.at(id); }
    const QList<Node> &nodes() const { return m_nodes; }
    int size() const { return static_cast<int>(m_nodes.size()); }
    bool isEmpty() const { return m_nodes.isEmpty(); }
    /// Without CTest's dashboard targets.
    int targetCount() const;

    CodePlaces &places() { return m_places; }
    const CodePlaces &places() const { return m_places; }

    /// For each node, the nodes that link it.
    QList<QList<NodeId>> users() const;

private:
    QList<Node> m_nodes;
    QHash<QString, NodeId> m_idByName;
    CodePlaces m_places;
};

} // namespace buildscope
