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
        Finding, ///< By Finding::key.
        Source, ///< A line of a file that was read, by origin; or of a file of this machine, by path and line.
        CompiledFile, ///< A source file or header of the project, by its path.
        Binary, ///< A program or a shared library, by its path or, if it was not found, its name.
        Step, ///< Of the build, by the short path of its first output or of a file that it reads.
    };

    Kind kind = Kind::None;
    QString name;
    Origin origin;

    static Subject at(Origin origin) { return {Kind::Source, {}, origin}; }
    bool operator==(const Subject &) const = default;
};

} // namespace buildscope
