#pragma once

#include <QStringList>

namespace buildscope {

/// "system", "light" and "dark": the words of --theme and of the stored setting.
QStringList appearanceNames();

/// Gives the whole application its style and the named palette. An unknown name means "system".
void applyAppearance(const QString &name);

} // namespace buildscope
