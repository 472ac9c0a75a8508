#pragma once

#include "core/model/Build.h"

namespace buildscope {

/// How to configure a build again: from its source folder, into a new build folder.
struct Recipe {
    QString generator;
    QString platform; ///< -A
    QString toolset; ///< -T
    QString preset; ///< --preset
    QStringList initialCaches; ///< -C
    QString buildFolder; ///< Relative, and never that of the old build.
    QString oldSourceFolder;
    QList<Variable> environment;
    QList<Variable> choices; ///< The most telling first. Untyped unless the type has to be given.
    QList<Variable> foreignPaths; ///< Choices that are left out because they name folders of another machine.
    QList<Variable> pins; ///< Results of searches that, if given, make the same installations be found.
    QString basis; ///< Where all this comes from, and what that source cannot tell.
    QStringList caveats;
    Origin origin; ///< The logged command, if there is one.
    bool takesFolderOptions = true; ///< CMake has had -S and -B since 3.13.

    /// A value, cut wherever it names the old source folder, so that the new one can be put in.
    QStringList aroundSourceFolder(const QString &value) const;
};

/// Nothing if the inputs show no choice at all.
std::optional<Recipe> recipeOf(const Build &build);

} // namespace buildscope
