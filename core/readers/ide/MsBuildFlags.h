#pragma once

#include <QMap>
#include <QStringList>

namespace buildscope {

/// The children of a ClCompile or CudaCompile element, by name.
using MsBuildSettings = QMap<QString, QString>;

/// The items of a value such as "a;b;%(Defines)", without the mark for inherited ones.
QStringList msBuildList(const QString &value);

/// The flags that MSBuild makes of the settings, for a file of this language: "C", "CXX" or "CUDA".
QStringList msBuildFlags(const MsBuildSettings &settings, const QString &language);

} // namespace buildscope
