#pragma once

#include "core/diagnose/Complaint.h"
#include "core/model/Build.h"

#include <span>

namespace buildscope::rules {

/// A build as one of its runs saw it. The cache, the toolchain and the packages describe only the last run, so the
/// scene of an earlier one has none of them. A build without a log is one scene with an empty run.
class Scene
{
public:
    /// `build` and `run` must outlive the scene.
    Scene(const Build &build, const Run &run, bool isLatest);

    /// Holds nothing in the scene of an earlier run.
    const Build &build() const { return m_build; }
    const Run &run() const { return m_run; }

    /// The errors and failed steps, in the order of the log.
    const QList<Complaint> &failures() const { return m_failures; }
    const QList<Complaint> &warnings() const { return m_warnings; }
    /// The plain lines and the messages, each as one line, in the order of the log.
    const QList<LocatedText> &statements() const { return m_statements; }
    const LocatedText *statementWith(std::initializer_list<QStringView> anyOf) const;
    /// The statements just above a line as one text, the nearest first. A tool's complaint stands there when CMake
    /// reports only that the tool failed.
    QString textAbove(Origin line, qsizetype mostStatements) const;

    /// The first of the build's packages, which are sorted by impact.
    std::span<const Package> worstPackages() const;

    /// The command's -D option or else the cache's entry.
    const Variable *setting(const QString &name) const;
    /// Empty when it is not set or not found.
    QString value(const QString &name) const;
    /// Of unknown state when nothing is known of it.
    const Tool &tool(QStringView id) const;
    bool has(QStringView toolId) const { return tool(toolId).state == Presence::Found; }
    /// What the run printed of a language's compiler, completed from the toolchain.
    LoggedCompiler compiler(const QString &language) const;
    /// The C++ compiler or else the C compiler.
    LoggedCompiler hostCompiler() const;
    QString cudaVersion() const;
    QString cmakeVersion() const;
    QString generator() const;
    QString sourceFolder() const;
    QString buildFolder() const;
    /// As CMake names it. Empty when unknown.
    QString system() const;
    /// With its links resolved, where the disk was looked at.
    QString realPath(const QString &path) const;

private:
    const Build &m_build;
    const Run &m_run;
    QList<Complaint> m_failures;
    QList<Complaint> m_warnings;
    QList<LocatedText> m_statements;
};

} // namespace buildscope::rules
