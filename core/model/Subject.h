#pragma once

#include "core/model/Origin.h"

namespace buildscope {

/// Anything in a build that can be selected or linked to.
struct Subject {
    enum class Kind : std::uint8_t {
        None,
        Node, ///< By Node::name.
        Variable,
        Package,
        Tool, ///< By Tool::id.
        Finding, ///< By Finding::title.
        Source, ///< By origin.
    };

    Kind kind = Kind::None;
    QString name;
    Origin origin;

    static Subject at(Origin origin) { return {Kind::Source, {}, origin}; }
    bool operator==(const Subject &) const = default;
};

} // namespace buildscope
