#pragma once

#include "core/analysis/Snapshot.h"

namespace buildscope {

struct FileRow {
    enum class Kind : std::uint8_t {
        Section,
        Folder, ///< Or any other group.
        Source, ///< A file that was read.
        Input, ///< A file that the configure read.
        Issue,
        Stale,
        Part, ///< A module, a package or a project.
    };

    Kind kind = Kind::Section;
    QString label;
    QString remark;
    QString path; ///< Of a source or an input, in full.
    Origin origin; ///< The line that the row stands for or, for an input, that lists it.
    bool needsCare = false; ///< A source that is stale or has read issues.
    bool startsOpen = false;

    int parent = -1;
    int position = 0; ///< Among its parent's children.
    QList<int> children;
};

/// The files of a build as a tree: what could not be read, what is stale, what was read, and what makes the build
/// reconfigure. Rows refer to each other by index; the first is the root. A filter keeps the rows that hold its text.
QList<FileRow> fileOutline(const Snapshot &snapshot, const QString &filter = {});

} // namespace buildscope
