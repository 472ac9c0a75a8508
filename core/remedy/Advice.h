#pragma once

#include "core/model/Finding.h"
#include "core/remedy/ConfigureCommand.h"

namespace buildscope {

/// A remedy whose commands are not yet written out.
struct Advice {
    QString text;
    QList<Command> commands;
    std::optional<Reconfigure> configure; ///< Follows the commands.
    bool installs = false;
};

Remedy remedyOf(const Advice &advice, const BuildSetup &setup);

} // namespace buildscope
