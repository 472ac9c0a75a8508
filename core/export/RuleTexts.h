#pragma once

#include "core/analysis/Snapshot.h"

namespace buildscope {

struct RuleText {
    QString id;
    QString summary;
    QString description;
    QString help;
};

/// The rules that a snapshot was checked with.
QList<RuleText> ruleTexts(const Snapshot &snapshot);

} // namespace buildscope
