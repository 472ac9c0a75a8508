#pragma once

#include "core/model/CodePlaces.h"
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
    PlaceId declaredAt = noPlace; ///< The command that adds it.
    PlaceId linkedAt = noPlace; ///< For a flag that is passed on, the command that links it in.

    /// The variable, the target or the property.
    QString name() const;
    /// The declaring command, or else the linking one.
    PlaceId place() const { return declaredAt == noPlace ? linkedAt : declaredAt; }
    bool isKnown() const { return !name().isEmpty() || place() != noPlace; }
    bool operator==(const FlagOrigin &) const = default;
};

/// One source file, as one target compiles it.
struct CompileUnit {
    QString file; ///< Absolute wherever the build folder is known.
    QString object; ///< As the command spells it.
    Origin origin;
};

/// The files of one target that are compiled alike.
struct FlagGroup {
    int set = 0; ///< Index into BuildFlags::sets.
    QList<FlagOrigin> origins; ///< One for each flag of the set.
    QString folder; ///< The one that the compiler runs in.
    QList<CompileUnit> units;
    int usual = 0; ///< The index of the target's largest group in the same language, which may be this one.
    bool isUsual = true; ///< It has the same flags as that group.
};

struct TargetFlags {
    QString name; ///< Empty for the files of a compile_commands.json that do not show their target.
    QList<FlagGroup> groups; ///< The largest first and, among equals, that with the fewest flags.

    qsizetype unitCount() const;
};

/// How each file is compiled, in one configuration.
struct BuildFlags {
    QList<FlagSet> sets;
    QList<TargetFlags> targets; ///< By name.
    CodePlaces places; ///< Of the flags' origins.
    QString configuration; ///< Or the build type.
    bool hasLines = false; ///< A File API reply tells which lines of CMake code add the flags.
    bool isWindows = false; ///< The commands are for cmd.exe.

    const FlagSet &setOf(const FlagGroup &group) const { return sets.at(group.set); }
    /// The command that adds the flag or links it in. Its file is empty if that is unknown.
    StackFrame lineOf(const FlagOrigin &origin) const { return places.stack(origin.place()).value(0); }
    const TargetFlags *target(const QString &name) const;
    qsizetype unitCount() const;
};

} // namespace buildscope
