#pragma once

#include "core/analysis/Snapshot.h"

#include <QJsonObject>

namespace buildscope {

class Baseline;

/// The findings as a SARIF 2.1.0 log, which code-scanning services show beside the files.
QJsonObject sarifLog(const Snapshot &snapshot, const QList<Finding> &findings, const Baseline *baseline = nullptr);

} // namespace buildscope
