#pragma once

#include "core/model/Tool.h"

#include <optional>

namespace buildscope {

/// What the absence of a package does to the build, worst first.
enum class Impact : std::uint8_t { Blocking, Degrading, Unknown, Harmless };

QString toString(Impact impact);

/// Anything that the configure looked for: a package, a library, a program.
struct Package {
    QString name;
    Presence state = Presence::Unknown;
    QString version;
    QString location;
    QStringList variables;
    std::optional<Impact> impact; ///< Set unless the package was found.
    QString reason; ///< One sentence for the impact.
    QStringList nodes; ///< The graph's nodes that stand for it.
    QStringList neededBy; ///< Targets that link it.
    QStringList neededThrough; ///< Targets that need it only through others.
    Evidence evidence;
};

} // namespace buildscope
