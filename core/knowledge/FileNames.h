#pragma once

#include <QString>

namespace buildscope {

// What projects and systems mean by the names that they give to files and folders.

/// Whether the name ends as those of libraries do: .a, .so.1.2, .dylib, .lib…
bool isLibraryFile(QStringView path);
bool isHeaderFile(QStringView path);

/// A library's name in lower case without folder, "lib" and endings: "mpi_cxx", "python3", "cuda::cudart".
QString libraryStem(QStringView library);
/// Whether it is or lies in a folder that is named like one for other people's code.
bool isThirdPartyPath(const QString &path);

/// What to call a project of which only the source folder is known.
QString projectNamedBy(const QString &sourceFolder);

} // namespace buildscope
