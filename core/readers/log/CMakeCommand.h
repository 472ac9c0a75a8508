#pragma once

#include "core/model/Run.h"

namespace buildscope {

/// A call of cmake that configures, as a shell, an IDE or a Python script shows it.
struct CMakeCommand {
    /// What stands before it. Only behind a prompt was it surely run, and is not advice that someone printed.
    enum class Lead : std::uint8_t { Nothing, Prompt, Words };

    LocatedText line;
    Variables options;
    Variables environment;
    QString generator;
    QString sourceFolder; ///< Folders are empty unless the command gives them in full.
    QString buildFolder;
    Lead lead = Lead::Nothing;

    void describe(Run &run) const;
};

std::optional<CMakeCommand> cmakeCommandIn(const LocatedText &line);

} // namespace buildscope
