#pragma once

#include "core/model/Package.h"

namespace buildscope {

enum class Rejection : std::uint8_t {
    Version, ///< Its version does not fit the request, or it has no version file.
    Ignored, ///< By CMAKE_IGNORE_PATH.
    NoConfigFile,
    NotFound, ///< It was read, and said that the package is not there.
    Other,
};

/// A file or folder that was there, and that find_package() turned down.
struct RejectedCandidate {
    QString path;
    Rejection reason = Rejection::Other;
    QString message; ///< CMake's own words, if it gave any.
    Origin origin;

    /// One sentence.
    QString why() const;
};

/// One call of find_package() in config mode, or one of find_path() or its like that found nothing.
struct Lookup {
    QString name; ///< The package, or the variable of a file's search.
    bool isPackage = true;
    QString requestedVersion; ///< "2.0", or a range such as "2...4".
    bool isExact = false;
    bool isRequired = false;
    QStringList fileNames; ///< What it looked for: "TorchConfig.cmake", "cudnn.h", or "cudnn" for a library.
    QStringList folders; ///< Where, in that order.
    QList<RejectedCandidate> rejected;
    /// The file that CMake took. That file may still have said that the package is not found.
    QString chosenFile;
    QString chosenVersion;
    QList<std::pair<QString, QStringList>>
        searchPaths; ///< The variables that steered it: "CMAKE_PREFIX_PATH", "ENV{PATH}".
    QList<StackFrame> stack; ///< The call, and then its callers.
    Origin origin;

    /// "CMake looked for SoilConfig.cmake or soil-config.cmake, version 2.0, in 14 folders, and turned down 2
    /// candidates."
    QString summary() const;
};

/// Where CMake 4.1 or later looked, according to its configure log. Holds the latest search for each name.
struct PackageLookups {
    QList<Lookup> all;

    /// In any letter case.
    const Lookup *find(QStringView name) const;
    /// The search for the package itself, and those for the files that it lacks.
    QList<const Lookup *> of(const Package &package) const;
};

} // namespace buildscope
