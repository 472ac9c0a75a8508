#pragma once

#include "core/input/Sources.h"

namespace buildscope {

/// Takes in the cache, the logs and the manifests at a folder's top level, whatever they are called.
void addTopLevelFiles(Sources &sources);

/// The build trees in a folder's subfolders, down to a few levels, nearest first.
QStringList buildFoldersBeneath(const FileSet &files);

} // namespace buildscope
