#pragma once

#include "core/input/MemoryFiles.h"
#include "core/load/LoadSnapshot.h"

namespace buildscope::test {

// Each of these ends the test program if the input cannot be loaded.

SnapshotPtr loadPath(const QString &path);
/// A lone file of any kind.
SnapshotPtr loadText(const QString &text);
/// A build folder.
SnapshotPtr loadFiles(const MemoryFiles &files);

/// The cache of a project whose links are written as "app>net net>zlib". A lone name is a target without links.
QString cacheWithLinks(const QString &links);

} // namespace buildscope::test
