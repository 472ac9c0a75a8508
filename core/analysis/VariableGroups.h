#pragma once

#include "core/model/Build.h"

namespace buildscope {

/// The cache's entries. Without a cache, all that is known is what the last run was given.
const Variables &settingsOf(const Build &build);

/// Why no default of any variable is known. Empty if some are.
QString whyNoDefaults(const Build &build);

struct VariableFilter {
    QString text; ///< Looked for in names, values and help, in any case, and in internal entries too.
    bool withInternal = false;
    bool onlyNotFound = false;
    bool onlyChanged = false; ///< From the project's default, or given with -D and never declared.

    bool accepts(const Variable &variable) const;
};

/// The indices of the variables that pass, in the cache's order.
QList<int> filterVariables(const Variables &variables, const VariableFilter &filter);

struct VariableGroup {
    QString prefix; ///< Empty for the last group, which gathers the variables that share theirs with no other.
    QList<int> members;
};

/// Groups by the name's first word, in any case. The groups are in alphabetical order.
QList<VariableGroup> groupByPrefix(const Variables &variables, const QList<int> &indices);

} // namespace buildscope
