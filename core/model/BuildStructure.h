#pragma once

#include "core/model/Origin.h"

#include <QStringList>

namespace buildscope {

/// In order of precedence: the later wins.
enum class GraphSource : std::uint8_t {
    None,
    Manifest,
    Cache,
    Makefiles,
    Ninja,
    VisualStudio,
    Xcode,
    Graphviz,
    FileApi
};

/// A file that the configure read, so that changing it makes the build reconfigure.
struct ConfigureInput {
    enum class Role : std::uint8_t { Project, CMakeModule, Package, Generated };
    QString path; ///< Absolute wherever the source and build folders are known.
    Role role = Role::Project;
    Origin origin;
};

/// A subproject, an external project, a module in use: anything known only by its name and place.
struct NamedPart {
    QString name;
    QString folder;
    Origin origin;
};

/// A file that no longer describes the build, and so did not win.
struct StaleSource {
    QString reason;
    Origin origin;
};

/// What the generated files say about a build besides its graph.
struct BuildStructure {
    GraphSource graphSource = GraphSource::None;
    bool isGenerated = false; ///< There is a file that only a finished configure writes.
    bool closureOnly = false; ///< Direct links cannot be told from those that are passed on.
    QStringList configurations; ///< Those of a multi-config build.
    QString configuration; ///< The one that the graph describes.
    QStringList languages;
    QList<ConfigureInput> inputs;
    QList<NamedPart> findModules; ///< "CUDA" for FindCUDA.cmake.
    QList<NamedPart> configPackages; ///< "Torch" for TorchConfig.cmake.
    QList<NamedPart> subprojects;
    QList<NamedPart> externalProjects;
    QList<NamedPart> gpuArchitectures; ///< From the effective compile flags: "80", "gfx90a".
    QList<StaleSource> staleSources;
    /// Without a File API reply: the command that makes CMake write one, now and at every later configure. A reply
    /// tells which line declares each target, link and flag, and from CMake 4.2 which links are direct.
    QString replyCommand;
    /// Where links are a closure or unrecorded, and CMake is older than 4.2: the command that records direct ones.
    QString graphvizCommand;
};

} // namespace buildscope
