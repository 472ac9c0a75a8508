#pragma once

#include <QString>

namespace buildscope::test {

/// A file of this project, such as "tests/fixtures/pack-v1.zip" or "docs/reference/findings.md".
QString projectPath(const QString &relative);
/// A bundled example build, such as "ci", or a file in one. Without a name, the folder that holds them all.
QString examplePath(const QString &relative = {});
QString programPath(const QString &name);

/// A file of the corpus of real builds, which lies in ../shared/corpus or where BUILDSCOPE_CORPUS says.
QString corpusPath(const QString &relative = {});
bool hasCorpus();

} // namespace buildscope::test

/// For initTestCase() of a test with "corpus" in its name, which CTest then reports as skipped.
#define SKIP_WITHOUT_CORPUS()                                                                                          \
    if (!buildscope::test::hasCorpus())                                                                                \
    QSKIP("The corpus is not here")
