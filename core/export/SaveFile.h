#pragma once

#include <QString>

#include <optional>

namespace buildscope {

/// Replaces a file atomically, so that a failed write leaves the old one. Returns why it failed, if it did.
[[nodiscard]] std::optional<QString> saveFile(const QString &path, const QByteArray &bytes);

} // namespace buildscope
