#pragma once

#include "core/model/Build.h"

namespace buildscope {

/// A sign that a build has a package although the search for it failed.
struct OwnCopy {
    QString name; ///< Of the target, subproject, folder or library file.
    bool isBundled = true; ///< Otherwise it is a file from outside that a target links.
    Origin origin;
};

/// By canonicalKey().
QHash<QString, OwnCopy> findOwnCopies(const Build &build);

} // namespace buildscope
