#include "core/analysis/VariableGroups.h"

#include "core/model/CMakeValue.h"
#include "core/model/Wording.h"

#include <QMap>

#include <algorithm>

namespace buildscope {
namespace {

QString prefixOf(const QString &name)
{
    const auto start = std::ranges::find_if(name, [](QChar c) { return c != u'_'; });
    return name.left(name.indexOf(u'_', start - name.begin()));
}

} // namespace

const Variables &settingsOf(const Build &build)
{
    return build.hasCache || build.runs.isEmpty() ? build.variables : build.runs.last().options;
}

QString whyNoDefaults(const Build &build)
{
    if (std::ranges::any_of(build.variables, [](const Variable &each) { return !each.declaredAt.file.isEmpty(); }))
        return {};
    if (!build.hasCache)
        return tr("Telling what was changed takes the build's CMakeCache.txt and the project's sources.");
    if (!build.disk.checked)
        return tr("Defaults are in the project's sources, and this build was made in another folder or on another "
                  "machine. If the sources are at the same path here, open it with --check-paths.");
    return tr("Defaults are in the project's sources, and none that declare an option were found in %1.")
        .arg(build.sourceFolder);
}

bool VariableFilter::accepts(const Variable &variable) const
{
    if (onlyChanged && !variable.isChanged() && !variable.wasGiven())
        return false;
    if (onlyNotFound && !isNotFound(variable.value))
        return false;
    if (text.isEmpty())
        return withInternal || onlyNotFound || !variable.isInternal();
    return variable.name.contains(text, Qt::CaseInsensitive) || variable.value.contains(text, Qt::CaseInsensitive)
           || variable.help.contains(text, Qt::CaseInsensitive);
}

QList<int> filterVariables(const Variables &variables, const VariableFilter &filter)
{
    QList<int> indices;
    for (int index = 0; index < variables.size(); ++index) {
        if (filter.accepts(variables.at(index)))
            indices.append(index);
    }
    return indices;
}

QList<VariableGroup> groupByPrefix(const Variables &variables, const QList<int> &indices)
{
    QMap<QString, VariableGroup> byPrefix;
    for (const int index : indices) {
        const QString prefix = prefixOf(variables.at(index).name);
        VariableGroup &group = byPrefix[prefix.toUpper()];
        group.prefix = prefix;
        group.members.append(index);
    }
    QList<VariableGroup> groups;
    VariableGroup rest;
    for (const VariableGroup &group : std::as_const(byPrefix)) {
        if (group.members.size() > 1 && !group.prefix.isEmpty())
            groups.append(group);
        else
            rest.members += group.members;
    }
    if (!rest.members.isEmpty())
        groups.append(rest);
    return groups;
}

} // namespace buildscope
