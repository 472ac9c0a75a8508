#pragma once

#include "core/model/flags/BuildFlags.h"

namespace buildscope {

/// One thing that a flag sets. nvcc's -Xcompiler may set several.
struct FlagSetting {
    QString name; ///< As in compiler-options.tsv, or "macro NAME".
    QString value; ///< Null for a macro that is undefined.
    int flag = 0;
    int overriddenBy = -1; ///< The index of a flag.
};

/// In the order in which they take effect.
using FlagSettings = QList<FlagSetting>;

/// No real command comes near this many extensions, architectures or sanitizers, whose lists are searched often.
constexpr qsizetype mostItems = 200;

/// Fills in the processor, the instruction set and the extensions.
void addProcessorEffect(FlagEffect &effect, const FlagSettings &settings);

/// Fills in the GPU targets, and whether device code is optimised.
void addGpuEffect(FlagEffect &effect, const FlagSettings &settings);

/// The setting of this name that wins, if any.
const FlagSetting *lastSetting(const FlagSettings &settings, QStringView name);

} // namespace buildscope
