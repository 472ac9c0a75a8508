#pragma once

#include "core/input/SourceText.h"
#include "core/model/CodePlaces.h"
#include "core/readers/flags/CommandWords.h"

namespace buildscope {

/// A flag's word, and the command that added it. A definition is spelt -DNAME and an include folder -IPATH.
struct ReplyWord {
    QString text;
    PlaceId place = noPlace;
    int fragment = -1; ///< Its index in compileCommandFragments; -1 for definitions and include folders.
    bool isSystemFolder = false;
};

struct ReplyGroup {
    QString language;
    QList<ReplyWord> words; ///< In the order of the command.
    QStringList files; ///< Relative to the source folder, or absolute outside it.
    PlaceId standardPlace = noPlace;
    PlaceId precompiledHeaderPlace = noPlace;
};

/// What a target's file in a File API reply says about compiling.
struct ReplyFlags {
    QList<ReplyGroup> groups;
    /// The ids of the targets that it depends on, by the command that links each or the one that passes it on.
    QHash<PlaceId, QStringList> dependencies;
    /// From CMake 4.2, the ids of those that each command names, interface and imported libraries included.
    QHash<PlaceId, QStringList> namedDependencies;
};

/// A damaged file gives nothing; readReplyTarget() reports it.
ReplyFlags readReplyFlags(const SourceText &text, Quoting quoting, CodePlaces &places);

} // namespace buildscope
