#pragma once

#include <QString>

#include <cstdint>

namespace buildscope {

enum ExitStatus : std::uint8_t { ExitFine = 0, ExitNo = 1, ExitUnusable = 2 };

/// Ends the program with ExitUnusable and this message on standard error.
struct CommandError {
    QString message;
};

/// Writes a line to standard error, after the program's name.
void complain(const QString &message);

} // namespace buildscope
