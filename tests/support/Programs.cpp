#include "tests/support/Programs.h"

#include "tests/support/TestPaths.h"

#include <QJsonDocument>
#include <QProcess>

namespace buildscope::test {

QJsonObject Finished::json() const
{
    return QJsonDocument::fromJson(bytes).object();
}

Finished runProgram(const QString &program, const QStringList &arguments, const QByteArray &input,
                    const QString &workingFolder)
{
    QProcess process;
    process.setWorkingDirectory(workingFolder);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    const QByteArray bytes = process.readAllStandardOutput();
    return {ended ? process.exitCode() : -1, bytes, QString::fromUtf8(bytes),
            QString::fromUtf8(process.readAllStandardError())};
}

Finished runCli(const QStringList &arguments, const QByteArray &input)
{
    return runProgram(programPath(QStringLiteral("buildscope-cli")), arguments, input);
}

} // namespace buildscope::test
