#pragma once

#include "core/model/Build.h"
#include "core/model/flags/BuildFlags.h"

namespace buildscope {

enum class FlagKind : std::uint8_t { Option, Definition, IncludeFolder };

FlagKind kindOf(const Flag &flag);

/// Neighbouring flags with one origin.
struct FlagRun {
    FlagOrigin origin;
    QList<int> flags; ///< Indices into their set.
};

/// The given flags of a group, in runs.
QList<FlagRun> runsOf(const FlagGroup &group, const QList<int> &flags);
QList<int> flagsOfKind(const FlagSet &set, FlagKind kind);
/// The flags of one set that the other lacks.
QList<int> flagsOnlyIn(const FlagSet &set, const FlagSet &other);

/// "src/CMakeLists.txt:12".
QString lineText(const StackFrame &frame);
/// The same, but a module goes by its name alone: "Options.cmake:12".
QString shortLineText(const StackFrame &frame);
/// "CMAKE_CXX_FLAGS", "from core, core/CMakeLists.txt:5". Empty if nothing is known.
QString originText(const BuildFlags &flags, const FlagOrigin &origin);
/// What to say of an origin that is a property of a target or a file.
QString propertyText(const QString &property);

/// What the CMake code behind a flag without a line would mention: the property, the macro's name or the option.
/// Empty where the origin is known well enough.
QString searchWordFor(const Flag &flag, const FlagOrigin &origin);

/// For the shell of the build's machine, and without a depfile. Empty if the compiler is unknown.
QString compileCommand(const BuildFlags &flags, const FlagGroup &group, const CompileUnit &unit);

/// Which inputs would give flags to a build that has none.
QString whyNoFlags(const Build &build);
/// Why no flag has a line. The build's replyCommand, if it has one, is to follow.
QString whyNoLines(const Build &build);

} // namespace buildscope
