#pragma once

#include "core/analysis/Snapshot.h"

#include <QJsonObject>

namespace buildscope {

class Baseline;

/// What `check --format json` prints. With a baseline, each finding says whether it is "known".
QJsonObject checkJson(const Snapshot &snapshot, const QList<Finding> &findings, const Baseline *baseline);

} // namespace buildscope
