#pragma once

#include "core/remedy/Environment.h"

namespace buildscope {

/// How one run of a build was set up: what its log says, completed from the cache. A build without a log has one empty
/// run.
class BuildSetup
{
public:
    /// Both must outlive it.
    BuildSetup(const Build &build, const Run &run)
        : m_build(build)
        , m_run(run)
    {
    }

    const Build &build() const { return m_build; }
    const Run &run() const { return m_run; }
    const Environment &environment() const;

    /// The command's -D option or else the cache's entry.
    const Variable *setting(const QString &name) const;
    /// Empty when it is not set or not found.
    QString value(const QString &name) const;
    /// Of unknown state when nothing is known of it.
    const Tool &tool(QStringView id) const;
    bool has(QStringView toolId) const { return tool(toolId).state == Presence::Found; }
    /// The build's package for any spelling of its name. Null if it has none.
    const Package *package(const QString &name) const;
    /// What the run printed of a language's compiler, completed from the toolchain.
    LoggedCompiler compiler(const QString &language) const;
    /// The C++ compiler or else the C compiler.
    LoggedCompiler hostCompiler() const;
    QString cudaVersion() const;
    /// The nvcc of the toolkit that was found, or else its usual place.
    QString likelyNvcc() const;

    QString cmakeVersion() const;
    QString generator() const;
    QString sourceFolder() const;
    QString buildFolder() const;

    /// With its links resolved, where the disk was looked at.
    QString realPath(const QString &path) const;
    /// Whether the disk was looked at, and no longer has the path.
    bool isGone(const QString &path) const;
    bool isInConda(const QString &path) const { return buildscope::isInConda(path, m_build.disk); }

private:
    const Build &m_build;
    const Run &m_run;
    mutable std::optional<Environment> m_environment;
};

} // namespace buildscope
