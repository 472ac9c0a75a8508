#pragma once

#include "core/model/Variable.h"

#include <optional>

namespace buildscope {

enum class Outcome : std::uint8_t { Unknown, Succeeded, Failed, Looping };

QString toString(Outcome outcome);

/// A line of a log without its prefix and colours.
struct LogLine {
    QString text;
    Origin origin;
};

/// A place in the project's CMake code.
struct StackFrame {
    QString file;
    int line = 0;
    QString command;
};

/// A "CMake Error" or "CMake Warning" block.
struct Message {
    bool isError = false;
    QString category; ///< "dev", "deprecated", "policy"…; empty for a plain one.
    QList<StackFrame> stack; ///< The heading's own place first, then the call stack.
    QList<LogLine> body; ///< Without blank lines and the block's indent.
    QString text; ///< The body on one line with single spaces: what patterns should match.
    Origin origin;
};

/// "Looking for sgemm_ - not found".
struct Check {
    QString subject;
    QString result;
    bool passed = false;
    Origin origin;
};

/// What a run says of the compiler for one language.
struct LoggedCompiler {
    QString language; ///< As CMake spells it: C, CXX, CUDA, HIP, Fortran.
    QString id;
    QString version;
    QString path;
    QString hostId;
    QString hostVersion;
    std::optional<bool> works;
    Evidence evidence;
};

/// "Found X" or "Could NOT find X", as a status line or inside a message.
struct LoggedPackage {
    QString name;
    bool found = false;
    bool required = false; ///< Its absence was an error.
    QString version; ///< The version found, even an unsuitable one.
    QString requestedVersion;
    QString location;
    QStringList missing; ///< The variables or components after "missing:".
    Origin origin;
};

/// A "name : value" line of a project's own summary.
struct SummaryEntry {
    QString name;
    QString value;
    Origin origin;
};

/// "You have changed variables that require your cache to be deleted."
struct CacheReset {
    QList<Variable> changed;
    Origin origin;
};

/// A compile, link or custom step that failed after the configure.
struct FailedStep {
    QString target; ///< Empty when the log does not say.
    QList<LogLine> lines; ///< Its error lines, not all of its output.
    Origin origin;
};

/// One configure in a log, and the build output that follows it. A cache reset ends a run; the restart is the next.
struct Run {
    Origin origin;
    int lastLine = 0;
    Outcome outcome = Outcome::Unknown; ///< Failed also when a build step after it fails.
    std::optional<double> seconds;
    LogLine command;
    Variables options; ///< The command's -D options.
    QString generator;
    QString cmakeVersion;
    QString sourceFolder;
    QString buildFolder;
    QList<LoggedCompiler> compilers;
    QList<Check> checks;
    QList<LoggedPackage> packages;
    QList<SummaryEntry> summary;
    QList<Message> messages;
    std::optional<CacheReset> reset;
    QList<FailedStep> failedSteps;
    QList<LogLine> lines; ///< All that the configure printed outside messages and checks, without "-- ".
};

} // namespace buildscope
