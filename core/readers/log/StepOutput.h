#pragma once

#include "core/model/Diagnostic.h"

namespace buildscope {

// What the lines of a failed step say of the step.

/// From "CMakeFiles/net.dir/a.cpp.o" or MSBuild's "[C:\b\net.vcxproj]".
QString targetIn(QStringView text);
bool isObjectFile(QStringView path);
/// The source file that is being compiled, if these lines name one.
QString sourceIn(const QList<LocatedText> &lines);
/// Whether an object file is named after a source file: "a.cpp.o" or "a.o" after "a.cpp".
bool isMadeFrom(const QString &object, const QString &source);

/// Adds what a step printed. Warnings, quoted source code and the build tool's chatter are left out, and a command is
/// kept as the step's.
void addOutput(Diagnostic &step, const QList<LocatedText> &lines);
/// Works out the reason, the places and the phase. `notice` is the build tool's word that the step failed, if any.
void completeStep(Diagnostic &step, const LocatedText &notice);

} // namespace buildscope
