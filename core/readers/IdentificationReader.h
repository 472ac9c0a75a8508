#pragma once

#include "core/input/SourceText.h"
#include "core/model/Run.h"

namespace buildscope {

struct LoggedSystem {
    QString name;
    QString version;
    QString processor;
    Origin origin;
};

/// What the records of probes say of the compilers and the target system. They hold no compiler versions.
struct Identifications {
    QList<LoggedCompiler> compilers; ///< The latest for each language.
    LoggedSystem system;
};

/// Reads CMakeOutput.log, CMakeError.log and CMakeConfigureLog.yaml alike, since all quote the same messages.
Identifications readIdentifications(const QList<SourceText> &texts);

} // namespace buildscope
