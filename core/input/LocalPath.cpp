#include "core/input/LocalPath.h"

#include <QStringList>

#include <unistd.h>

namespace buildscope {

QString decodedPath(const QByteArray &path)
{
    QStringList parts;
    for (const QByteArray &part : path.split('/'))
        parts.append(part.isValidUtf8() ? QString::fromUtf8(part) : QString::fromLatin1(part));
    return parts.join(u'/');
}

std::filesystem::path nativePath(const QString &path)
{
    const auto exists = [](const QByteArray &bytes) { return access(bytes.constData(), F_OK) == 0; };
    const QByteArray whole = path.toUtf8();
    if (whole.size() == path.size() || exists(whole))
        return whole.toStdString();
    QByteArray native;
    for (const QString &part : path.split(u'/')) {
        const bool isLatin1 = !exists(native + part.toUtf8()) && QString::fromLatin1(part.toLatin1()) == part
                              && exists(native + part.toLatin1());
        native += (isLatin1 ? part.toLatin1() : part.toUtf8()) + '/';
    }
    return native.chopped(1).toStdString();
}

bool isSameFile(const QString &one, const QString &other)
{
    std::error_code error;
    return std::filesystem::equivalent(nativePath(one), nativePath(other), error);
}

} // namespace buildscope
