#pragma once

#include "core/model/Origin.h"
#include "core/model/Phase.h"

#include <QStringList>

namespace buildscope {

enum class Severity : std::uint8_t {
    Error, ///< Stops the configure or the build.
    Warning, ///< The result is not what was asked for, or mixes installations.
    Note,
};

QString toString(Severity severity);

/// One way to cure a finding.
struct Remedy {
    QString text; ///< What to do. An alternative also says when to choose it.
    QString command; ///< Whole: it runs from any folder, in the shell of the build's machine. May be empty.
    bool needsEditing = false; ///< The command holds a placeholder.

    bool operator==(const Remedy &) const = default;
};

struct Finding {
    QString rule;
    QString key; ///< The same for the same trouble in any run, folder or machine. It starts with the rule.
    Severity severity = Severity::Note;
    Phase phase = Phase::Unknown;
    QString target;
    StackFrame place; ///< The line of the project's own CMake or source code. Its file is empty if there is none.
    QString title;
    QString detail;
    QList<Remedy> remedies; ///< The best first.
    bool isGuess = false;
    int run = 0; ///< The 1-based run of a log that it comes from, or 0.
    Evidence evidence;
    QList<Finding> followers; ///< What went wrong only because of this.

    // What it concerns, for marks and links in other views.
    QStringList tools;
    QStringList packages;
    QStringList nodes;
    QStringList variables;

    /// The remedies as one text, with each command on a line of its own.
    QString fix() const;
    QStringList commands() const;
};

} // namespace buildscope
