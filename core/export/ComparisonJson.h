#pragma once

#include "core/analysis/compare/Comparison.h"

#include <QJsonObject>

namespace buildscope {

/// What `diff --format json` prints: a flat list, whatever is folded for people.
QJsonObject comparisonJson(const Comparison &comparison);

} // namespace buildscope
