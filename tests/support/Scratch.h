#pragma once

#include "tests/support/Programs.h"

#include <QTemporaryDir>

namespace buildscope::test {

/// A temporary folder for a test's files and for projects that real CMake configures.
class Scratch
{
public:
    QString path(const QString &relative = {}) const;
    /// Makes the folders that are needed, and returns the file's full path.
    QString write(const QString &relative, const QByteArray &bytes) const;
    QByteArray read(const QString &relative) const;

    /// Runs `cmake -S source -B build` with further options. Both folders are relative to this one.
    Finished configure(const QString &source, const QString &build, const QStringList &options = {}) const;

private:
    QTemporaryDir m_folder;
};

} // namespace buildscope::test
