#pragma once

#include <QString>

#include <filesystem>

namespace buildscope {

/// A path as the system gives it. A part that is not UTF-8 is read as Latin-1, which loses none of its bytes.
QString decodedPath(const QByteArray &path);

/// The reverse: each part is in UTF-8, unless it only exists in Latin-1.
std::filesystem::path nativePath(const QString &path);

/// Whether both paths lead to one existing file, through links too.
bool isSameFile(const QString &one, const QString &other);

} // namespace buildscope
