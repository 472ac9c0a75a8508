#pragma once

#include "core/model/TargetGraph.h"

namespace buildscope {

/// Source files that are compiled alike.
struct IdeSources {
    QString language; ///< As CMake spells it.
    QStringList flags; ///< Turned back from the project's settings, so not in the order that CMake was given them.
    Origin origin;
    QList<LocatedText> files;
};

/// A target of a Visual Studio or Xcode project, in one configuration. A relative path starts at its folder.
struct IdeTarget {
    QString name;
    NodeKind kind = NodeKind::Library;
    QString folder; ///< Relative to the build folder.
    Origin origin;
    bool linksRecorded = false;
    QStringList files; ///< The program or library, and then its import library.
    QList<LocatedText> dependencies; ///< The names of the targets that are built first.
    QList<LocatedText> linkItems; ///< Files, flags, and the names of targets where the project links by name.
    QList<IdeSources> sources;
};

} // namespace buildscope
