#pragma once

#include "core/model/Origin.h"

#include <QStringList>

namespace buildscope {

enum class Severity : std::uint8_t {
    Error, ///< Stops the configure or the build.
    Warning, ///< The result is not what was asked for, or mixes installations.
    Note,
};

QString toString(Severity severity);

struct Finding {
    QString rule;
    Severity severity = Severity::Note;
    QString title;
    QString detail;
    QString fix; ///< What to do, in words. Includes the commands.
    QStringList commands; ///< The parts of the fix that can be copied into a shell.
    bool isGuess = false;
    int run = 0; ///< The 1-based run of a log that it comes from, or 0.
    Evidence evidence;
    QList<Finding> followers; ///< What went wrong only because of this.

    // What it concerns, for marks and links in other views.
    QStringList tools;
    QStringList packages;
    QStringList nodes;
    QStringList variables;
};

} // namespace buildscope
