#pragma once

#include <QStringList>

namespace buildscope {

/// The libraries that GNU ld, lld, Apple's or Microsoft's linker says it cannot find, once each: "z", "nvinfer.lib".
QStringList librariesNotFoundIn(const QString &output);

} // namespace buildscope
