#pragma once

#include <QVersionNumber>

#include <cstdint>

namespace buildscope {

/// One condition that a build must meet, as given to `check --require`.
struct Requirement {
    enum class Kind : std::uint8_t { Presence, Architecture, Target, Option, Optimized };
    /// Which orders of the found version against the wanted one will do.
    struct Relation {
        bool lower = false;
        bool equal = false;
        bool higher = false;
    };

    Kind kind = Kind::Presence;
    bool isNegated = false;
    QString text; ///< As it was given.
    QString name; ///< Of the tool, package, target or variable; or the architecture, as "90" or "gfx90a".
    QString value; ///< The variable's value; or "real", "virtual" or nothing for an architecture.
    Relation relation;
    QVersionNumber version; ///< Null if any will do.
};

/// Throws InputError, which quotes the condition and says what its form should be.
Requirement parseRequirement(const QString &text);

} // namespace buildscope
