#pragma once

#include "core/model/Diagnostic.h"
#include "core/model/Variable.h"

#include <QMap>

#include <optional>

namespace buildscope {

enum class Outcome : std::uint8_t { Unknown, Succeeded, Failed, Looping };

QString toString(Outcome outcome);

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
    Origin configured; ///< The line "Configuring done". Invalid if the configure did not get that far.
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
    QList<Diagnostic> messages; ///< Those of sub-builds too. If the run succeeded, their errors count as warnings.
    std::optional<CacheReset> reset;
    QList<Diagnostic> failedSteps; ///< Also errors outside any step, such as the loader's.
    QList<TimedStep> slowestSteps; ///< The slowest first. Empty when the log has no times.
    QList<LocatedText>
        lines; ///< All that the configure printed outside messages and checks, trimmed and without "-- ".
    QList<LocatedText> asides; ///< Lines from anywhere that hold the anchor of a standalone signature.
    QList<Fact> facts; ///< What those say.
    bool isCured = false; ///< The build folder shows that what failed here has succeeded since.

    bool showsCommand() const { return !command.text.isEmpty(); }
    /// The last search that failed at or above a line. Null if there is none.
    const LoggedPackage *lastMissedBy(Origin line) const;
};

} // namespace buildscope
