#pragma once

#include <QStringList>

#include <cstdint>

namespace buildscope {

/// A row of resources/knowledge/packages.tsv. Any text but the name may be empty.
struct KnownPackage {
    enum class Role : std::uint8_t {
        Library,
        Program,
        Optional, ///< A tool whose absence leaves the result the same.
    };

    QString name;
    Role role = Role::Library;
    QString family; ///< The packages of one family can stand in for each other.
    QString tool; ///< The Tool::id that describes it.
    QString variable; ///< The one that points CMake at it.
    QString apt; ///< Debian's and Ubuntu's packages, separated by spaces.
    QString conda; ///< conda-forge's package.
    QString purpose; ///< Completes "It is for …".

    /// For a system as CMake names it, which may be unknown.
    QStringList installCommands(QStringView system) const;
};

/// What two spellings of a name have in common: "libJPEG-turbo" gives "jpegturbo".
QString packageKey(QStringView name);

/// By any spelling of a package or of one of its libraries: "CUDAToolkit", "nvinfer", "libcurl". Null if unknown.
const KnownPackage *knownPackage(QStringView name);
const KnownPackage *knownPackageWithKey(const QString &key);

/// The key of the package that a name is a spelling of.
QString canonicalKey(QStringView name);

/// "MPI" for "MPI_CXX": modules that search once for each language report each as a package.
QString withoutLanguage(const QString &name);

/// "TensorRT" for "nvinfer". A name that is not known stays as it is.
QString properName(const QString &name);

bool isKnownLibrary(QStringView name);
bool isKnownProgram(QStringView name);

} // namespace buildscope
