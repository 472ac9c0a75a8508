#pragma once

#include "core/analysis/graph/Paths.h"

#include <QMap>
#include <QSet>

#include <array>

namespace buildscope {

/// A build of this many nodes is understood better whole, even if it has to be panned, than in groups.
constexpr int smallBuildNodes = 45;

enum class FocusSide : std::uint8_t { Needs, Users, Both };

enum class Grouping : std::uint8_t {
    Automatic, ///< By folder and then by name, and only as far as it takes to keep within the budget.
    Folder,
    Subproject,
    Name,
    None,
};

/// What a picture can leave out.
enum class Omission : std::uint8_t {
    ImpliedLinks,
    MinorLinks, ///< Between groups: a small share of the links of both, or against the main direction.
    Hubs, ///< Drawn as badges.
    Tests,
    Examples,
    Benchmarks,
    Tools,
    CustomTargets,
    SystemLibraries,
    Unconnected,
    HeaderOnly, ///< Interface libraries whose folder is unknown. Arrows lead through them.
};

/// Those that leave out nodes rather than arrows.
inline constexpr std::array nodeOmissions{Omission::Tests,      Omission::Examples,      Omission::Benchmarks,
                                          Omission::Tools,      Omission::CustomTargets, Omission::SystemLibraries,
                                          Omission::HeaderOnly, Omission::Unconnected};

/// Which part of a graph is wanted, and how.
struct SceneRequest {
    std::optional<NodeId> focus;
    FocusSide side = FocusSide::Both;
    int depth = 2;
    QList<LinkPath> paths; ///< Drawn in full, whatever else is left out.

    Grouping grouping = Grouping::Automatic;
    QSet<QString> opened; ///< The keys of the groups that are shown as their members.
    /// Links and hubs that are not mentioned here are left out; the other things only when there is no room.
    QMap<Omission, bool> shown;
    int budget = 0; ///< How many boxes there may be, before any group is opened. 0 asks for as many as are legible.
    bool shadesByTime = false;

    /// Everything, and every link.
    static SceneRequest complete();
};

} // namespace buildscope
