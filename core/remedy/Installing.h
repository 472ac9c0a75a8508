#pragma once

#include "core/remedy/Advice.h"

namespace buildscope {

/// How to install a package on the build's machine. Where its package manager is unknown, there is one labelled
/// alternative for each. Only a package of resources/knowledge/packages.tsv gets a command that names it.
QList<Advice> adviceToInstall(const QString &name, const BuildSetup &setup, bool isProgram = false);

/// The command of Debian and Ubuntu, unless the machine is known to be something else.
std::optional<Command> aptCommand(const QStringList &packages, const BuildSetup &setup);

} // namespace buildscope
