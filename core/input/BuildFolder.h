#pragma once

#include "core/input/Sources.h"
#include "core/model/LoadParts.h"

namespace buildscope {

/// Takes in the cache, the logs and the manifests at a folder's top level, whatever they are called. Records of
/// times can be large, and are taken only if that part is wanted.
void addTopLevelFiles(Sources &sources, LoadParts parts);

/// Takes in a file if it is of a known kind. One that cannot be read becomes a read issue.
void addIfUsable(Sources &sources, const FileSet &files, const QString &name);

bool isBuildFolder(const FileSet &files, const QString &folder);

/// The build trees in a folder's subfolders, down to a few levels, nearest first.
QStringList buildFoldersBeneath(const FileSet &files);

} // namespace buildscope
