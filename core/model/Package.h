#pragma once

#include "core/model/Tool.h"
#include "core/model/Variable.h"

#include <optional>

namespace buildscope {

/// What the absence of a package does to the build, worst first.
enum class Impact : std::uint8_t { Blocking, Degrading, Unknown, Harmless };

enum class PackageKind : std::uint8_t {
    Package, ///< Looked for as a whole, by find_package or pkg-config.
    Library, ///< Known only from searches for its files, or from a link line.
    Program,
};

QString toString(Impact impact);
QString toString(PackageKind kind);

/// Anything that the configure looked for: a package, a library, a program.
struct Package {
    QString name;
    PackageKind kind = PackageKind::Library;
    Presence state = Presence::Unknown; ///< Off when it is absent and its feature is switched off.
    QString version; ///< The version found, even an unsuitable one.
    QString requestedVersion;
    QString location;
    QString declaredIn; ///< The name of the vcpkg.json or conanfile.txt that lists it.
    QStringList variables;
    QStringList notFound; ///< Those of its variables that are NOTFOUND. A found package has some too.
    Evidence evidence;

    std::optional<Impact> impact; ///< Set unless the package was found and no target lacks a part of it.
    QString reason; ///< One sentence for the impact.
    /// The option that is on for it (USE_CUDA=ON) or selects it (BLAS=MKL). With an impact other than Degrading it
    /// may be a mere default.
    std::optional<Variable> request;
    bool isFeatureLeftOut = false; ///< The project says that it builds less without it, though nobody asked for more.
    QString fallback; ///< What the build uses instead: a package's name, or a file's.
    QStringList nodes; ///< The graph's nodes that stand for it, or for its fallback.
    QStringList neededBy; ///< Targets that link those nodes.
    QStringList neededThrough; ///< Targets that need them only through others.
};

} // namespace buildscope
