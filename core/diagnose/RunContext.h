#pragma once

#include "core/remedy/BuildSetup.h"

#include <span>

namespace buildscope::rules {

/// A build as one of its runs saw it. The cache, the toolchain and the packages describe only the last run, so the
/// context of an earlier one has none of them.
class RunContext : public BuildSetup
{
public:
    /// `build` and `run` must outlive it. The failures are the run's, or those of probes where there is no log.
    RunContext(const Build &build, const Run &run, QList<Diagnostic> failures);

    /// In the order of the log.
    const QList<Diagnostic> &failures() const { return m_failures; }
    /// The plain lines and the messages, each as one line, in the order of the log: the project's own prose.
    const QList<LocatedText> &statements() const { return m_statements; }
    /// From anywhere in the run, in the order of the log.
    QList<Fact> factsOf(QStringView kind) const;
    /// The first value that a fact of this kind has for the field.
    QString factValue(QStringView kind, QStringView field) const;
    /// The first of the build's packages, which are sorted by impact.
    std::span<const Package> worstPackages() const;

private:
    QList<Diagnostic> m_failures;
    QList<LocatedText> m_statements;
    QHash<QString, QList<Fact>> m_factsByKind;
};

} // namespace buildscope::rules
