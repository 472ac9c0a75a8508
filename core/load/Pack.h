#pragma once

#include "core/analysis/Snapshot.h"
#include "core/assemble/AssembleBuild.h"
#include "core/input/MemoryFiles.h"

namespace buildscope {

/// All that it takes to load a build again anywhere. docs/reference/packs.md describes how it is stored.
struct Pack {
    QString name; ///< What was opened, without its folder.
    QString note; ///< The same for all builds that are stored together.
    BuildChoice choice;
    QStringList inputs; ///< The files that a load starts from, in order.
    QStringList logs; ///< Those of them that are logs, whatever they hold.
    MemoryFiles files;
    DiskFacts disk;
    QString copiedTo; ///< The folder that was packed, if the build was made in another. Remedies must name it.
    bool fitsFormat1 = true; ///< A Buildscope that knows only that format reads all of its files.
};

Pack packOf(const Snapshot &snapshot);

/// One for each build, under names that tell them apart. Without a note, they keep the one that they came with.
QList<Pack> packsOf(const QList<SnapshotPtr> &builds, const QString &note);

/// The entries of the archive that holds these builds: the manifest, and a folder of files for each.
MemoryFiles packEntries(const QList<Pack> &packs);

/// None if the entries have no manifest. Throws InputError if it is damaged or of a later format.
QList<Pack> readPacks(const MemoryFiles &entries, const QString &archiveName);

} // namespace buildscope
