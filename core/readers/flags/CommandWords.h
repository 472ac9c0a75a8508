#pragma once

#include <QStringList>

#include <cstdint>

namespace buildscope {

enum class Quoting : std::uint8_t { Posix, Windows };

/// That of the machine which has this absolute path.
Quoting quotingFor(QStringView path);

/// The arguments that a program gets from this command line. Nothing is expanded.
QStringList splitCommand(QStringView text, Quoting quoting);

/// The same for a command in JSON, where CMake leaves each dollar doubled as its build tool wants it.
QStringList splitExportedCommand(QString text, Quoting quoting);

/// A compile command, with what differs from file to file set apart.
struct FileCommand {
    QStringList words; ///< The compiler and its flags.
    QString source;
    QString object;
};

/// Takes out the input, the output and the options for the depfile, and any commands before and after the compiler's.
FileCommand separateFiles(QStringList words, const QString &knownSource = {});

} // namespace buildscope
