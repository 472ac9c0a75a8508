#pragma once

#include "core/readers/log/CMakeCommand.h"
#include "core/readers/log/OutputLine.h"

namespace buildscope {

/// Looks through the lines around a configure for the command that started it, and for CMake's version.
class CommandWatcher
{
public:
    /// Returns whether the line completed a command.
    bool take(const OutputLine &line);

    /// The latest command that no output has followed yet.
    const std::optional<CMakeCommand> &command() const { return m_command; }
    bool hasPromptedCommand() const { return m_command && m_command->lead == CMakeCommand::Lead::Prompt; }
    void forgetCommand();
    const QString &cmakeVersion() const { return m_cmakeVersion; }

private:
    std::optional<CMakeCommand> m_command;
    LocatedText m_unfinished; ///< A command whose last line ended in a backslash.
    QString m_cmakeVersion;
};

} // namespace buildscope
