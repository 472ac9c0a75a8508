#pragma once

#include "core/diagnose/ConfigureCommand.h"
#include "core/model/Finding.h"

#include <optional>

namespace buildscope::rules {

/// Writes a finding sentence by sentence. Empty sentences, names and origins are left out, so a rule need not test
/// each value that an input may lack.
class Diagnosis
{
public:
    Diagnosis(const Scene &scene, const QString &title, Severity severity = Severity::Error);

    Diagnosis &because(const QString &sentences);
    /// Adds a sentence with a %1 only if its value is known.
    Diagnosis &because(const QString &sentence, const QString &value);
    Diagnosis &guessed(bool isGuess = true);
    Diagnosis &ranked(Severity severity);
    /// For a finding that belongs to another run than the scene's.
    Diagnosis &inRun(int number);
    Diagnosis &seenAt(Origin origin);
    Diagnosis &seenAt(const Evidence &evidence);
    /// Adds the complaint's line, its place in the project and its target.
    Diagnosis &raisedBy(const Complaint &complaint);

    Diagnosis &fix(const QString &sentences);
    Diagnosis &command(const QString &line);
    /// Adds to the one cmake command that ends the fix.
    Diagnosis &configure(const QList<Definition> &definitions, const QStringList &arguments = {});
    /// For what CMake only looks at when it makes a cache: compilers, the generator, the results of searches.
    Diagnosis &configureAfresh(const QList<Definition> &definitions = {}, const QStringList &arguments = {});

    Diagnosis &aboutTool(const QString &id);
    /// Also marks the tool, the variables and the nodes that stand for it.
    Diagnosis &aboutPackage(const QString &name);
    Diagnosis &aboutNodes(const QStringList &names);
    /// Also takes its line as evidence.
    Diagnosis &aboutVariable(const QString &name);

    const Scene &scene() const { return *m_scene; }
    Finding finding() const;

private:
    const Scene *m_scene;
    Finding m_finding;
    QString m_fix;
    QStringList m_commands;
    std::optional<ConfigureCommand> m_configure;
};

using Explanation = std::optional<Diagnosis>;
using Diagnoses = QList<Diagnosis>;

inline Diagnoses diagnosesOf(const Explanation &explanation)
{
    return explanation ? Diagnoses{*explanation} : Diagnoses();
}

/// For a cause that projects report as an error or as a mere warning: applies the rule to the scene's warnings.
Diagnoses explainWarnings(const Scene &scene, Explanation (*explain)(const Complaint &, const Scene &));

/// The build's package for any spelling of its name. Null if it has none.
const Package *packageNamed(const Scene &scene, const QString &name);

} // namespace buildscope::rules
