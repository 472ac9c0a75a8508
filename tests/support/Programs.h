#pragma once

#include <QJsonObject>
#include <QStringList>

namespace buildscope::test {

struct Finished {
    int status = -1; ///< -1 if it crashed or did not start.
    QByteArray bytes; ///< Standard output as it came.
    QString output;
    QString errors;

    QJsonObject json() const;
};

Finished runProgram(const QString &program, const QStringList &arguments, const QByteArray &input = {},
                    const QString &workingFolder = {});
Finished runCli(const QStringList &arguments, const QByteArray &input = {});

} // namespace buildscope::test
