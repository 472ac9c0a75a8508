#pragma once

#include "core/diagnose/Scene.h"

namespace buildscope::rules {

/// A -D option of a fix.
struct Definition {
    QString name;
    QString value;
};

/// The cmake command that applies a fix.
struct ConfigureCommand {
    QList<Definition> definitions;
    QStringList arguments; ///< Others than -D.
    bool isFresh = false;
    QStringList suspects; ///< The variables that the finding is about, whose old values are not repeated.

    /// For a shell, with the scene's folders. One that starts afresh repeats the generator and the options that the
    /// log shows.
    QString text(const Scene &scene) const;
};

} // namespace buildscope::rules
