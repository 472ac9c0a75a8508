#pragma once

#include "core/model/flags/BuildFlags.h"

namespace buildscope {

/// What an option sets, by the names in compiler-options.tsv. Both are empty for one that sets nothing known.
struct OptionSetting {
    QString name;
    QString value;
};

OptionSetting settingOf(const Flag &flag, FlagSyntax syntax);

/// Pairs each option that has a separate argument with it.
QList<Flag> flagsIn(const QStringList &words, FlagSyntax syntax);

/// Whether defining this macro changes the layout of types.
bool isAbiMacro(const QString &name);

/// Whether a compiler of this file name or CMake id may optimise without a flag that says so.
bool optimizesUnasked(const QString &compiler);

} // namespace buildscope
