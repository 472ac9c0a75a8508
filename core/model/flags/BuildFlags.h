#pragma once

#include "core/model/Origin.h"
#include "core/model/flags/FlagEffect.h"

#include <optional>

namespace buildscope {

/// Whose options a compiler takes. Clang takes GCC's, and clang-cl takes MSVC's.
enum class FlagSyntax : std::uint8_t { Gnu, Msvc, Nvcc };

/// One option of a compile command, without the shell's quotes.
struct Flag {
    QString option;
    std::optional<QString> argument; ///< Where that is a word of its own, as in `-isystem /opt/include`.
    int overriddenBy = -1; ///< The index of the flag that wins over this one.

    bool isEffective() const { return overriddenBy < 0; }
    QStringList words() const { return argument ? QStringList{option, *argument} : QStringList{option}; }
    QString text() const { return argument ? option + u' ' + *argument : option; }
    /// The folder that it adds to the search for headers, if it is such a flag.
    QString includeFolder() const;
    /// "NAME" or "NAME=VALUE", if it defines a macro.
    QString definition() const;
};

/// A compile command without its input, output and depfile. Each distinct one is stored once.
struct FlagSet {
    QString language; ///< As CMake spells it.
    QStringList compiler; ///< Without any launcher; empty if unknown. It has two words for `zig cc`.
    FlagSyntax syntax = FlagSyntax::Gnu;
    QList<Flag> flags;
    FlagEffect effect;
};

/// Where a flag comes from. Any part may be unknown.
struct FlagOrigin {
    QString variable; ///< A cache variable that holds it.
    QString property; ///< The property for which CMake adds it: "POSITION_INDEPENDENT_CODE".
    QString target; ///< The linked target that passes it on.
    QList<StackFrame> declaredAt; ///< The command that adds it, and then its callers.
    QList<StackFrame> linkedAt; ///< For a flag that is passed on, the command that links it in, and its callers.

    /// The variable, the target or the property.
    QString name() const;
    /// The declaring command or else the linking one, with its callers.
    const QList<StackFrame> &stack() const { return declaredAt.isEmpty() ? linkedAt : declaredAt; }
    bool isKnown() const { return !name().isEmpty() || !stack().isEmpty(); }
    bool operator==(const FlagOrigin &other) const;
};

/// One source file, as one target compiles it.
struct CompileUnit {
    QString file; ///< Absolute wherever the build folder is known. Empty if only the target's flags are recorded.
    QString object; ///< As the command spells it.
    Origin origin;
};

/// The files of one target that are compiled alike.
struct FlagGroup {
    int set = 0; ///< Index into BuildFlags::sets.
    QList<FlagOrigin> origins; ///< One for each flag of the set.
    QString folder; ///< The one that the compiler runs in.
    QList<CompileUnit> units;
    bool isUsual = true; ///< No group of this target and language has more files.
};

struct TargetFlags {
    QString name; ///< Empty for the files of a compile_commands.json that do not show their target.
    QList<FlagGroup> groups; ///< The largest first.

    qsizetype unitCount() const;
};

/// How each file is compiled, in one configuration.
struct BuildFlags {
    QList<FlagSet> sets;
    QList<TargetFlags> targets; ///< By name.
    QString configuration; ///< Or the build type.
    bool hasLines = false; ///< A File API reply tells which lines of CMake code add the flags.
    bool isWindows = false; ///< The commands are for cmd.exe.

    const FlagSet &setOf(const FlagGroup &group) const { return sets.at(group.set); }
    const TargetFlags *target(const QString &name) const;
    qsizetype unitCount() const;
};

} // namespace buildscope
