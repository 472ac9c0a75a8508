#pragma once

#include "core/diagnose/RunContext.h"
#include "core/remedy/Providing.h"

namespace buildscope::rules {

/// Writes a finding sentence by sentence. Empty sentences, names and origins are left out, so a rule need not test
/// each value that an input may lack.
class Diagnosis
{
public:
    /// Its rule is that of the signature file, or of the line in the table of inspections.
    Diagnosis(const RunContext &context, const QString &title, Severity severity = Severity::Error);

    /// For evidence that turns out to show another rule's trouble.
    Diagnosis &underRule(const QString &id);
    /// What tells this trouble from others of its rule. Folders are taken out.
    Diagnosis &keyed(const QStringList &values);
    Diagnosis &because(const QString &sentences);
    /// Adds a sentence with a %1 only if its value is known.
    Diagnosis &because(const QString &sentence, const QString &value);
    Diagnosis &guessed(bool isGuess = true);
    Diagnosis &ranked(Severity severity);
    Diagnosis &inPhase(Phase phase);
    /// For a finding that belongs to another run than the context's.
    Diagnosis &inRun(int number);
    Diagnosis &seenAt(Origin origin);
    Diagnosis &seenAt(const Evidence &evidence);
    /// Adds the diagnostic's line, phase, target and place.
    Diagnosis &raisedBy(const Diagnostic &diagnostic);
    Diagnosis &at(const QString &target, const StackFrame &place = {});

    /// Starts a remedy. Each after the first is an alternative, and says when to choose it.
    Diagnosis &advise(const QString &text);
    Diagnosis &advise(const QList<Advice> &remedies);
    // These add to the latest remedy.
    Diagnosis &run(const QStringList &words);
    Diagnosis &run(const std::optional<Command> &command);
    Diagnosis &configure(const Reconfigure &change = {});
    Diagnosis &set(const QString &variable, const QString &value);
    /// Adds to a list of folders or to flags.
    Diagnosis &extend(const QString &variable, const QString &item);
    Diagnosis &unset(const QString &variable);
    Diagnosis &afresh();
    /// Adds the remedies that get something into the build. `also` is what the next configure needs besides.
    Diagnosis &provide(const Need &need, const Reconfigure &also = {});
    /// Puts the project's own words in front of the fix.
    Diagnosis &leadWith(const QString &projectsAdvice);

    Diagnosis &aboutTool(const QString &id);
    /// Also marks the tool, the variables and the nodes that stand for it.
    Diagnosis &aboutPackage(const QString &name);
    Diagnosis &aboutNodes(const QStringList &names);
    /// Also takes its line as evidence.
    Diagnosis &aboutVariable(const QString &name);

    const RunContext &context() const { return *m_context; }
    /// The rule and the key are for one that was given none.
    Finding finding(const QString &rule, const QStringList &key = {}) const;

private:
    Reconfigure &change();

    const RunContext *m_context;
    Finding m_finding;
    std::optional<QStringList> m_key;
    QList<Advice> m_advice;
};

using Explanation = std::optional<Diagnosis>;
using Diagnoses = QList<Diagnosis>;

inline Diagnoses diagnosesOf(const Explanation &explanation)
{
    return explanation ? Diagnoses{*explanation} : Diagnoses();
}

/// A piece of an input as it stands in a sentence of ours. Empty for an empty one.
QString quoted(const QString &text);
/// "CMakeLists.txt:27". Empty for no place.
QString describe(const StackFrame &place);

} // namespace buildscope::rules
