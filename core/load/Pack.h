#pragma once

#include "core/analysis/Snapshot.h"
#include "core/assemble/AssembleBuild.h"
#include "core/input/MemoryFiles.h"

namespace buildscope {

/// All that it takes to load a build again anywhere. docs/packs.md describes how it is stored.
struct Pack {
    QString name; ///< What was opened, without its folder.
    BuildChoice choice;
    QStringList inputs; ///< The files that a load starts from, in order.
    MemoryFiles files;
    DiskFacts disk;
};

Pack packOf(const Snapshot &snapshot);

/// The entries of the pack's archive: the manifest, and the files beneath files/.
MemoryFiles packEntries(const Pack &pack);

/// Nothing if the entries have no manifest. Throws InputError if it is damaged or of a later format.
std::optional<Pack> readPack(const MemoryFiles &entries, const QString &archiveName);

} // namespace buildscope
