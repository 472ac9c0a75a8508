#pragma once

#include "core/model/flags/BuildFlags.h"

namespace buildscope {

/// How some files of one target are compiled, as one input records it.
struct RecordedCommand {
    QString target;
    QString language; ///< As CMake spells it. If empty, the first file's name tells.
    /// As the compiler gets them, without the input, the output and the depfile. Response files are not expanded yet.
    QStringList words;
    bool startsWithCompiler = false; ///< Otherwise the words are only flags. A launcher may come before the compiler.
    QString folder; ///< The one that the compiler runs in; empty for the build folder.
    QList<CompileUnit> units; ///< Their files may be relative to that folder.
};

/// Commands may repeat: equal ones of a target are merged later.
using RecordedUnits = QList<RecordedCommand>;

/// Appends the command, or only its units if the last command is the same.
void addUnit(RecordedUnits &commands, RecordedCommand command);

/// The language that CMake takes a file of this name to be in; empty if it knows none.
QString languageOfFile(QStringView path);

/// The read issue of a file with compile commands that stops early.
QString missingUnitsMessage();

} // namespace buildscope
