#pragma once

#include "core/input/MemoryFiles.h"
#include "core/input/Progress.h"
#include "core/model/Origin.h"

namespace buildscope {

struct Unpacked {
    MemoryFiles files; ///< The text files and .ninja_deps. Links and other binary files are left out.
    QStringList innerArchives; ///< They are not opened.
    QList<ReadIssue> issues;
};

/// Unpacks a zip, a tar or a compressed file in memory. Nothing if the bytes are none of these. Throws InputError past
/// a limit, before holding any of it.
std::optional<Unpacked> unpackArchive(const QString &name, const QByteArray &bytes, const Progress &progress);

} // namespace buildscope
