#pragma once

#include <QStringList>

namespace buildscope {

/// CMake's two truth tests are not complements: "2" or a path is neither on nor off. `if(VAR)` means "not off".
bool isOn(QStringView value);
bool isOff(QStringView value);
bool isNotFound(QStringView value);
/// Whether it is one of CMake's words for true and false, and so neither empty nor NOTFOUND.
bool isSwitchValue(QStringView value);

/// Splits at semicolons outside square brackets, as CMake does, and drops empty items.
QStringList splitList(QStringView value);

} // namespace buildscope
