#pragma once

#include "core/inspect/SoughtFiles.h"

namespace buildscope {

/// Looks, breadth first and within a bound, beneath the prefixes that a build names, beside them and the sources, and
/// in the usual folders of SDKs. Gives the path of each file that is there in a version that will do, by its name.
QMap<QString, QString> searchDisk(const QList<SoughtFile> &files, const Build &build);

} // namespace buildscope
