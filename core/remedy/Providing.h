#pragma once

#include "core/remedy/Advice.h"

namespace buildscope {

/// Something that a build lacks. How it was looked for decides which variable can point at it.
struct Need {
    enum class Search : std::uint8_t {
        Module, ///< A find module, or the project's own code.
        Config, ///< NameConfig.cmake.
        PkgConfig,
        Linker, ///< A bare name on the link line.
        Compiler, ///< An #include.
        Shell, ///< A program on PATH.
    };

    QString name; ///< As the project spells it.
    Search search = Search::Module;
    QString variable; ///< That of a lone find_library, find_path or find_program. For an #include, the flags.
    QString file; ///< The header, library or program, if that is not the name.
    bool isReplacement = false; ///< Another copy was found, and will not do.
    QString whole; ///< The package to install, if this is only a component of it.
};

/// The cache entries that hold what was found of a package. CMake does not search again while they are there.
QStringList resultsOfSearch(const Package &package, const BuildSetup &setup);

/// Where it is on this machine. Empty if it was not found, or not looked for.
QString placeOf(const Need &need, const BuildSetup &setup);

/// What makes the search take a file: a package's config or .pc file, a library, a header or a program.
Reconfigure pointingAt(const QString &file, const Need &need, const BuildSetup &setup);

/// To point at the copy that is on the disk, or else to install it or point at one.
QList<Advice> adviceToProvide(const Need &need, const BuildSetup &setup);

/// To take a package that one build lacks from where another one found it. Nothing if that does not say where.
std::optional<Remedy> remedyFromWorkingBuild(const QString &package, const Build &failed, const Build &working);

} // namespace buildscope
