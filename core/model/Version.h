#pragma once

#include <QVersionNumber>

namespace buildscope {

/// The leading numbers of a version such as "12.4.131" or "v8.9-rc1"; null if it starts with none.
QVersionNumber versionOf(QStringView text);

/// The first dotted number anywhere in a text: "12.4" in "/usr/local/cuda-12.4/bin". Empty if there is none.
QString firstVersionIn(QStringView text);

/// "12.4" for "12.4.131". Empty for a text that is no version.
QString releaseOf(const QString &version);

/// Whether both are known, and differ in a major or minor number that both have.
bool areDifferentReleases(const QString &first, const QString &second);

/// A limit covers every version that starts with it: "13.2" does not exceed "13".
bool exceeds(const QString &version, const QString &limit);

} // namespace buildscope
