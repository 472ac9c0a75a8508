#include "core/analysis/flags/FlagSelection.h"

#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"
#include "core/readers/GeneratedBuild.h"

#include <algorithm>

namespace buildscope {
namespace {

bool endsWithPath(const QString &path, const QString &end)
{
    return path.endsWith(end) && (path.size() == end.size() || path[path.size() - end.size() - 1] == u'/');
}

bool isNamedBy(const QString &path, const CompileUnit &unit, const FlagGroup &group)
{
    return endsWithPath(unit.file, path)
           || (unit.object.endsWith(path.right(2)) && endsWithPath(resolvedPath(group.folder, unit.object), path));
}

bool hasFlagWith(const FlagSet &set, const QString &text)
{
    return std::ranges::any_of(set.flags, [&text](const Flag &flag) { return flag.text().contains(text); });
}

/// The words that neither the target nor a flag has, and which a file's path must have therefore.
QStringList wordsLeftForFiles(QStringList words, const TargetFlags &target, const FlagSet &set)
{
    words.removeIf([&](const QString &word) {
        return target.name.contains(word, Qt::CaseInsensitive)
               || std::ranges::any_of(set.flags, [&word](const Flag &flag) { return flagMatches(flag, word); });
    });
    return words;
}

SelectedGroup selectInGroup(const FlagGroup &group, const QStringList &words, const FlagQuery &query)
{
    SelectedGroup selected{&group};
    for (const CompileUnit &unit : group.units) {
        const bool isInside = isUnder(unit.file, query.sourceFolder);
        const auto hasWord = [&](const QString &word) {
            const qsizetype from = isInside && !isAbsolutePath(word) ? query.sourceFolder.size() : 0;
            return unit.file.indexOf(word, from, Qt::CaseInsensitive) >= 0;
        };
        if ((query.file.isEmpty() || isNamedBy(query.file, unit, group)) && std::ranges::all_of(words, hasWord))
            selected.units.append(&unit);
    }
    return selected;
}

} // namespace

QString SelectedGroup::label() const
{
    const QString first = baseName(units.first()->file);
    return units.size() == 1 ? first : tr("%1 and %2 more").arg(first, grouped(units.size() - 1));
}

qsizetype SelectedTarget::unitCount() const
{
    qsizetype count = 0;
    for (const SelectedGroup &each : groups)
        count += each.units.size();
    return count;
}

FlagSelection selectUnits(const BuildFlags &flags, const FlagQuery &query)
{
    FlagSelection selection;
    for (const TargetFlags &target : flags.targets) {
        if (!query.target.isEmpty() && target.name != query.target)
            continue;
        SelectedTarget selected{&target};
        for (const FlagGroup &group : target.groups) {
            const FlagSet &set = flags.setOf(group);
            if ((query.onlyDiffering && group.isUsual) || (!query.flag.isEmpty() && !hasFlagWith(set, query.flag)))
                continue;
            const SelectedGroup units = selectInGroup(group, wordsLeftForFiles(query.words, target, set), query);
            if (!units.units.isEmpty())
                selected.groups.append(units);
        }
        if (!selected.groups.isEmpty())
            selection.append(selected);
    }
    return selection;
}

bool flagMatches(const Flag &flag, const QString &word)
{
    if (word.startsWith(u'-'))
        return flag.text().startsWith(word);
    return flag.text().contains(word, Qt::CaseInsensitive) && flag.includeFolder().isEmpty();
}

} // namespace buildscope
