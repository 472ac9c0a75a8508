#pragma once

#include "core/input/SourceText.h"
#include "core/readers/Parsed.h"
#include "core/readers/ide/IdeTarget.h"

namespace buildscope {

struct VcxProject {
    IdeTarget target; ///< Without its folder. A module looks like a shared library.
    QStringList configurations;
    QString configuration; ///< The one that was read.
    QString buildFolder; ///< Where its reference to ZERO_CHECK leads.
    QStringList marksAsNoLibrary; ///< The dependencies whose output it does not refer to, as is so for modules.
    QList<LocatedText> configureInputs; ///< Of ZERO_CHECK: the files whose change reruns CMake.
};

/// Reads the wanted configuration of a .vcxproj that CMake generated, or else the first. Throws InputError past the
/// limits of readXml().
Parsed<VcxProject> readVcxProject(const SourceText &text, const QString &configuration);

} // namespace buildscope
