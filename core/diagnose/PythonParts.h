#pragma once

#include "core/diagnose/Diagnosis.h"

namespace buildscope::rules {

/// For a text which shows that the interpreter is there but cannot import a module.
Explanation diagnoseMissingModule(const QString &text, const Scene &scene);
/// The same for a module or for its headers.
Explanation diagnoseMissingPythonPart(const QString &text, const Scene &scene);

/// The variable in which one of CMake's find modules, such as Python3 or PythonInterp, takes the interpreter.
QString interpreterVariable(const QString &package);

} // namespace buildscope::rules
