#pragma once

#include "core/inspect/binaries/LoaderCache.h"

namespace buildscope {

/// What steers the loader on this machine, apart from the binaries themselves.
struct LoaderSettings {
    QString interpreter; ///< The system's loader, which stands in for that of a library's unknown host program.
    QString platform; ///< $PLATFORM.
    QStringList subfolders; ///< Tried in each folder before the folder itself: "glibc-hwcaps/x86-64-v3", "tls".
    QString libraryPath;
    QStringList preloaded;
    LoaderCache cache;

    static LoaderSettings ofThisMachine();
};

/// What is compiled into a loader. Distributions install it into the first of its default folders, so its place tells.
struct LoaderFolders {
    explicit LoaderFolders(const QString &interpreter);

    QString lib; ///< $LIB: "lib64", "lib/x86_64-linux-gnu".
    QStringList defaults;
};

} // namespace buildscope
