#include "core/assemble/packages/PackageImpact.h"

#include "core/assemble/packages/Absence.h"
#include "core/assemble/packages/LogRemarks.h"
#include "core/knowledge/OptionNames.h"
#include "core/model/CMakeValue.h"

#include <algorithm>

namespace buildscope {
namespace {

void apply(PackageSearch &search, const ImpactVerdict &verdict, const PackageOption *option, const Variables &variables)
{
    Package &package = search.package;
    package.impact = verdict.impact;
    package.reason = verdict.reason;
    package.fallback = verdict.fallback;
    if (verdict.isOff)
        package.state = Presence::Off;
    if (option && option->asks()) {
        package.request = option->variable;
        search.cite(option->variable.origin);
    }
    search.cite(verdict.origin);
    for (const QString &name : package.notFound) {
        if (const Variable *entry = variables.find(name); entry && !search.isFound())
            search.cite(entry->origin);
    }
}

/// A remark may only happen to follow the search for a tool such as Doxygen, which no real feature depends on.
const PackageOption *optionNamedIn(const LogRemark &remark, const PackageSearch &search, const PackageOptions &options)
{
    const PackageOption *option = remark.action == LogRemark::Action::Disables ? options.namedIn(remark.text) : nullptr;
    const bool isOptionalTool = search.known && search.known->role == KnownPackage::Role::Optional;
    return option && (!isOptionalTool || isMinorFeature(featureOf(option->variable.name))) ? option : nullptr;
}

/// For each family, and each package that has several spellings, one that was found.
QHash<QString, const PackageSearch *> standInsOf(const PackageSearches &searches)
{
    QHash<QString, const PackageSearch *> standIns;
    for (const PackageSearch &search : searches) {
        if (search.known && search.isFound()) {
            const QString &group = search.known->family.isEmpty() ? search.known->name : search.known->family;
            if (!standIns.contains(group) || search.package.name == group)
                standIns.insert(group, &search);
        }
    }
    return standIns;
}

} // namespace

void judgeImpacts(PackageSearches &searches, const Build &build)
{
    const auto needsVerdict = [](const PackageSearch &search) {
        return !search.isFound() || !search.blocker.isEmpty();
    };
    if (std::ranges::none_of(searches, needsVerdict))
        return;
    const PackageOptions options(build, searches);
    const LogRemarks remarks(build.lastRun(), searches);
    const QHash<QString, OwnCopy> copies = findOwnCopies(build);
    const QHash<QString, const PackageSearch *> standIns = standInsOf(searches);
    const auto isUnmetDefault = [&](const PackageSearch &search) {
        const PackageOption *option = options.about(search);
        return !search.isFound() && option && option->wish == PackageOption::Wish::Wanted && !option->isExplicit
               && search.toolId().isEmpty() && search.package.kind != PackageKind::Program;
    };
    const bool hasWishList = std::ranges::count_if(searches, isUnmetDefault) >= wishListLength;

    for (PackageSearch &search : searches) {
        if (!needsVerdict(search))
            continue;
        const auto copy = copies.constFind(search.key);
        const KnownPackage *known = search.known;
        const LogRemark *remark = remarks.about(search);
        const PackageOption *option = options.about(search);
        if (!option && remark)
            option = optionNamedIn(*remark, search, options);
        const Absence absence{build,
                              search,
                              option,
                              remark,
                              copy == copies.cend() ? nullptr : &*copy,
                              known ? standIns.value(known->family.isEmpty() ? known->name : known->family) : nullptr,
                              hasWishList};
        apply(search, judge(absence), option, build.variables);
        search.package.isFeatureLeftOut = absence.remarks(LogRemark::Action::Disables) && !option && known
                                          && known->role == KnownPackage::Role::Library
                                          && search.package.impact == Impact::Harmless && !absence.standIn
                                          && !absence.copy;
    }
}

} // namespace buildscope
