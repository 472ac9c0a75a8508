#pragma once

#include <QString>

namespace buildscope {

// The little of YAML that CMakeConfigureLog.yaml uses.

qsizetype yamlIndent(QStringView line);

/// A value without its quotes and escapes.
QString yamlScalar(QStringView text);

} // namespace buildscope
