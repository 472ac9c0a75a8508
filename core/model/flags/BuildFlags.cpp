#include "core/model/flags/BuildFlags.h"

#include <algorithm>

namespace buildscope {
namespace {

/// What follows the first of these options that the flag starts with, in its word or as the next.
QString valueAfter(const Flag &flag, std::initializer_list<QStringView> options)
{
    for (const QStringView option : options) {
        if (flag.option.startsWith(option))
            return flag.argument.value_or(flag.option.sliced(option.size()));
    }
    return {};
}

} // namespace

QString Flag::includeFolder() const
{
    return valueAfter(*this, {u"-I", u"/I", u"-isystem=", u"-isystem", u"-iquote", u"-idirafter", u"-imsvc",
                              u"-external:I", u"/external:I"});
}

QString Flag::definition() const
{
    return valueAfter(*this, {u"-D", u"/D"});
}

QString FlagOrigin::name() const
{
    if (!variable.isEmpty())
        return variable;
    return target.isEmpty() ? property : target;
}

qsizetype TargetFlags::unitCount() const
{
    qsizetype count = 0;
    for (const FlagGroup &group : groups)
        count += group.units.size();
    return count;
}

const TargetFlags *BuildFlags::target(const QString &name) const
{
    const auto found = std::ranges::lower_bound(targets, name, std::less(), &TargetFlags::name);
    return found == targets.end() || found->name != name ? nullptr : &*found;
}

qsizetype BuildFlags::unitCount() const
{
    qsizetype count = 0;
    for (const TargetFlags &each : targets)
        count += each.unitCount();
    return count;
}

} // namespace buildscope
