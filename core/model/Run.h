#pragma once

#include "core/model/Phase.h"
#include "core/model/Variable.h"

#include <QMap>

#include <optional>

namespace buildscope {

enum class Outcome : std::uint8_t { Unknown, Succeeded, Failed, Looping };

QString toString(Outcome outcome);

/// A "CMake Error" or "CMake Warning" block.
struct Message {
    bool isError = false;
    QString category; ///< "dev", "deprecated", "policy"…; empty for a plain one.
    QList<StackFrame> stack; ///< The heading's own place first, then the call stack.
    QList<LocatedText> body; ///< Without blank lines and the block's indent. A very long one loses its middle.
    QString text; ///< The body on one line with single spaces: what patterns should match.
    Origin origin;

    /// Whether the project worded it, as opposed to CMake or one of its modules.
    bool isProjectsOwn() const;
};

/// "Looking for sgemm_ - not found".
struct Check {
    QString subject;
    QString result;
    bool passed = false;
    Origin origin; ///< The line with the result.
};

/// What a run says of the compiler for one language.
struct LoggedCompiler {
    QString language; ///< As CMake spells it: C, CXX, CUDA, HIP, Fortran.
    QString id; ///< Empty when the log has no identification line; "unknown" when CMake says so.
    QString version;
    QString path;
    QString hostId;
    QString hostVersion;
    std::optional<bool> works;
    Evidence evidence;
};

/// "Found X" or "Could NOT find X", as a status line or inside a message, and pkg-config's answers. A name can repeat.
struct LoggedPackage {
    QString name;
    bool found = false;
    bool required = false; ///< Its absence was an error.
    QString version; ///< The version found, even an unsuitable one.
    QString requestedVersion;
    QString location; ///< The first value as printed: a path, a list, a flag or TRUE.
    QStringList missing; ///< The variables or components after "missing:".
    Origin origin; ///< The status line, or the heading of the message.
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

/// A compile, link or custom step that failed after the configure, or a tool that failed without a CMake heading.
struct FailedStep {
    QString target; ///< Empty when the log does not say.
    QString output; ///< The file that was being made. Empty when the log does not say.
    QList<LocatedText> lines; ///< Its error lines, not all of its output: the tool's first, never empty.
    Origin origin; ///< That of the first line.
};

/// A stretch of a configure in which nothing was printed, named by the line before it.
struct TimedStep {
    QString text;
    double seconds = 0;
    Origin origin;
};

/// One configure in a log, and the build output that follows it. A cache reset ends a run; the restart is the next.
/// A fragment, such as a lone error block or build output, is a run too. Its lists are capped.
struct Run {
    Origin origin; ///< The first line of output, not the command.
    int lastLine = 0;
    Outcome outcome = Outcome::Unknown; ///< Failed also when a build step after it fails.
    QMap<Phase, Outcome> phases; ///< How far the build got. A phase of which the log shows nothing is absent.
    Origin ending; ///< The line that closes the configure. Invalid when it is cut off.
    std::optional<double> seconds; ///< Of the configure alone.
    LocatedText command; ///< From the program's name on. Empty when the log does not show it.
    Variables options; ///< The command's -D options. The restart after a cache reset has neither.
    Variables environment; ///< NAME=value words before the command.
    QString generator;
    QString cmakeVersion;
    QString sourceFolder;
    QString buildFolder;
    QList<LoggedCompiler> compilers; ///< One for each language.
    QList<Check> checks;
    QList<LoggedPackage> packages;
    QList<SummaryEntry> summary;
    QList<Message> messages; ///< Those of sub-builds too. If the run succeeded, their errors count as warnings.
    std::optional<CacheReset> reset;
    QList<FailedStep> failedSteps;
    QList<TimedStep> slowestSteps; ///< The slowest first. Empty when the log has no times.
    QList<LocatedText>
        lines; ///< All that the configure printed outside messages and checks, trimmed and without "-- ".

    bool showsCommand() const { return !command.text.isEmpty(); }
    /// The last search that failed at or above a line. Null if there is none.
    const LoggedPackage *lastMissedBy(Origin line) const;
};

} // namespace buildscope
