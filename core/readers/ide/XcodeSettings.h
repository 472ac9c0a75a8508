#pragma once

#include "core/readers/ide/PropertyList.h"

#include <QStringList>

namespace buildscope {

/// The `buildSettings` of one target in one configuration, over those of its project. Both must outlive this.
class XcodeSettings
{
public:
    XcodeSettings(const PropertyValue &target, const PropertyValue &project, QString configuration);

    /// A list's items are joined by spaces. `$(inherited)` and the variables for the configuration are filled in.
    QString value(QStringView name) const;
    Origin originOf(QStringView name) const;
    /// The folder that the product is written to; empty if unknown.
    QString productFolder() const;
    /// The flags that Xcode makes of the settings, for a file of a language as CMake spells it.
    QStringList compileFlags(const QString &language) const;

private:
    const PropertyValue &m_target;
    const PropertyValue &m_project;
    QString m_configuration;
};

/// A string, or a list's items joined by spaces.
QString joinedText(const PropertyValue &value);

} // namespace buildscope
