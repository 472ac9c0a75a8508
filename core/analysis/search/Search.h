#pragma once

#include "core/analysis/Snapshot.h"
#include "core/model/Subject.h"

namespace buildscope {

struct SearchHit {
    Subject subject; ///< Of no kind for a command.
    qsizetype command = -1; ///< Into the commands that were given.
    QString label;
    QString kind; ///< "static library", "variable", "warning".
    QString detail; ///< A value, a version, a folder.
    QString explanation; ///< Help text, or plain words from the glossary.
};

/// The best matches among a build's findings, tools, packages, nodes, variables and files, and among the commands.
/// With nothing typed: the findings and the commands. One pass over the names, with no index to build or keep.
QList<SearchHit> searchAnything(const Snapshot &snapshot, const QStringList &commands, const QString &typed,
                                qsizetype most = 50);

} // namespace buildscope
