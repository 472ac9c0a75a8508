#include "tests/support/TestPaths.h"

#include <QDir>

namespace buildscope::test {

QString projectPath(const QString &relative)
{
    return QDir::cleanPath(QDir(QStringLiteral(SOURCE_FOLDER)).absoluteFilePath(relative));
}

QString examplePath(const QString &relative)
{
    return projectPath(QStringLiteral("resources/examples/") + relative);
}

QString programPath(const QString &name)
{
    return QDir(QStringLiteral(PROGRAM_FOLDER)).absoluteFilePath(name);
}

QString corpusPath(const QString &relative)
{
    const QString corpus = qEnvironmentVariable("BUILDSCOPE_CORPUS", projectPath(QStringLiteral("../shared/corpus")));
    return QDir(corpus).filePath(relative);
}

bool hasCorpus()
{
    return QFileInfo(corpusPath()).isDir();
}

} // namespace buildscope::test
