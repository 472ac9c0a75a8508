#pragma once

#include "core/readers/GeneratedBuild.h"
#include "core/readers/Parsed.h"

namespace buildscope {

// The files of a File API reply. A `…File` member is a reference to another of them, as written.

struct ReplyIndex {
    QString cmakeVersion;
    QString generator;
    LocatedText codemodelFile;
    LocatedText cmakeFilesFile;
};

Parsed<ReplyIndex> readReplyIndex(const SourceText &text);

struct CodemodelEntry {
    QString name;
    QString id;
    QString folder;
    QString project;
    LocatedText targetFile;
};

struct Codemodel {
    GeneratedFacts facts;
    bool hasDirectLinks = false; ///< From CMake 4.2.
    QList<CodemodelEntry> targets; ///< Those of the one configuration that the facts name.
};

/// Reads the wanted configuration, or else the first.
Parsed<Codemodel> readCodemodel(const SourceText &text, const QString &configuration);

/// Either the id of a target or an item as the project wrote it.
struct ReplyLink {
    QString id;
    QString item;
    LinkKind kind = LinkKind::Direct;
    Visibility visibility = Visibility::Unknown;
    Origin origin;
    PlaceId declaredAt = noPlace;
};

struct ReplyTarget {
    NodeKind kind = NodeKind::Library;
    Origin origin;
    PlaceId declaredAt = noPlace;
    QList<LocatedText> artifacts;
    QList<LocatedText> compileFlags;
    QList<ReplyLink> directLinks;
    QList<ReplyLink> dependencies; ///< The closure, mixed with build order.
    QList<ReplyLink> linkItems; ///< The libraries of the link command.
};

/// Adds the lines that declare the target and its links to the places.
Parsed<ReplyTarget> readReplyTarget(const SourceText &text, CodePlaces &places);

/// The files that the configure read, from a cmakeFiles object, with absolute paths.
Parsed<QList<LocatedText>> readReplyInputs(const SourceText &text);

} // namespace buildscope
