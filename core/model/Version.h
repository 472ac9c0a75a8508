#pragma once

#include <QVersionNumber>

namespace buildscope {

/// The leading numbers of a version such as "12.4.131" or "v8.9-rc1"; null if it starts with none.
QVersionNumber versionOf(QStringView text);

/// The first dotted number anywhere in a text: "12.4" in "/usr/local/cuda-12.4/bin". Empty if there is none.
QString firstVersionIn(QStringView text);

} // namespace buildscope
