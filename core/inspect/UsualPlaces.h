#pragma once

#include "core/model/Build.h"

namespace buildscope {

/// The folders of this machine in which packages are usually installed, and those of a build's CMAKE_PREFIX_PATH.
class UsualPlaces
{
public:
    explicit UsualPlaces(const Build &build);

    /// A program, a CMake package file or a library to link against; empty if there is none. A library with only a
    /// versioned name is a runtime, which no build can use, and does not count.
    QString find(const Package &package) const;
    const QStringList &libraryFolders() const { return m_libraryFolders; }

private:
    QStringList m_programFolders;
    QStringList m_libraryFolders;
};

} // namespace buildscope
