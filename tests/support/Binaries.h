#pragma once

#include "core/load/LoadSnapshot.h"
#include "tests/support/Scratch.h"

namespace buildscope::test {

/// A temporary folder in which the C compiler builds tiny binaries. Each function returns the file's full path, and
/// ends the test program if the compiler fails. In options, "@" stands for the folder.
class Binaries : public Scratch
{
public:
    /// Its SONAME is its file name.
    QString library(const QString &relative, const QByteArray &code, const QStringList &options = {}) const;
    QString program(const QString &relative, const QByteArray &code, const QStringList &options = {}) const;
    /// An object file, or a module without a SONAME, with "-c" or "-shared".
    QString compile(const QString &relative, const QByteArray &code, QStringList options) const;
    /// The option that gives all of a library's symbols the last of these versions.
    QString versions(const QStringList &names) const;
};

/// C code that puts files of tests/fixtures/binaries into a section.
QByteArray sectionCode(const QString &section, const QStringList &fixtures);

/// With the binaries part, and without the LD_LIBRARY_PATH of the test. Ends the test program if nothing is loaded.
SnapshotPtr loadBinaries(const QString &path, const QString &libraryPath = {});

} // namespace buildscope::test
