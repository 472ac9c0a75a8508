#include "core/diagnose/flags/FlagRules.h"

#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

namespace buildscope::rules {

QString describeFiles(const TargetGroup &files)
{
    const QString file = baseName(files.group->units.first().file);
    return files.target->name.isEmpty() ? file : tr("%1 of %2").arg(file, files.target->name);
}

QString describeFlag(const BuildFlags &flags, const FlagGroup &group, int flag)
{
    const FlagOrigin &origin = group.origins.at(flag);
    const QString line = describe(flags.lineOf(origin));
    const QString source = line.isEmpty() ? origin.name() : line;
    const QString text = flags.setOf(group).flags.at(flag).text();
    return source.isEmpty() ? text : tr("%1 from %2").arg(text, source);
}

} // namespace buildscope::rules
