#include "tests/support/Scratch.h"

#include "core/export/SaveFile.h"
#include "core/input/FolderFiles.h"

namespace buildscope::test {

QString Scratch::path(const QString &relative) const
{
    return QDir(QDir(m_folder.path()).canonicalPath()).filePath(relative);
}

QString Scratch::write(const QString &relative, const QByteArray &bytes) const
{
    QDir().mkpath(QFileInfo(path(relative)).path());
    if (const auto failure = saveFile(path(relative), bytes))
        qFatal("%s", qUtf8Printable(*failure));
    return path(relative);
}

QByteArray Scratch::read(const QString &relative) const
{
    return readFile(path(relative));
}

Finished Scratch::configure(const QString &source, const QString &build, const QStringList &options) const
{
    const QStringList folders{QStringLiteral("-S"), path(source), QStringLiteral("-B"), path(build)};
    return runProgram(QStringLiteral("cmake"), folders + options);
}

} // namespace buildscope::test
