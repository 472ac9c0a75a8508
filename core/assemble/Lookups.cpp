#include "core/assemble/Lookups.h"

#include "core/model/CMakeValue.h"
#include "core/model/ForeignPath.h"
#include "core/readers/LookupReader.h"

#include <QSet>

#include <algorithm>

namespace buildscope {
namespace {

/// CMake logs a search only when it changes the variable, so one that was set by hand leaves an outdated event last.
bool agreesWithCache(const Lookup &lookup, const Variables &variables)
{
    const Variable *variable = variables.find(lookup.isPackage ? lookup.name + u"_DIR"_s : lookup.name);
    if (!variable)
        return true;
    if (isOff(variable->value))
        return lookup.chosenFile.isEmpty();
    return !lookup.chosenFile.isEmpty() && normalPath(variable->value) == normalPath(parentFolder(lookup.chosenFile));
}

} // namespace

void addPackageLookups(Build &build, const Sources &sources)
{
    QList<Lookup> events;
    for (const SourceText &text : sources.ofKind(SourceKind::ConfigureYaml))
        events += readLookups(text);

    PackageLookups lookups;
    QSet<QString> seen;
    for (auto event = events.crbegin(); event != events.crend(); ++event) {
        const bool isWorthShowing = event->isPackage || event->chosenFile.isEmpty();
        if (!seen.contains(event->name) && isWorthShowing && agreesWithCache(*event, build.variables))
            lookups.all.append(*event);
        seen.insert(event->name);
    }
    std::ranges::reverse(lookups.all);
    if (!lookups.all.isEmpty())
        build.lookups = std::make_shared<const PackageLookups>(std::move(lookups));
}

} // namespace buildscope
