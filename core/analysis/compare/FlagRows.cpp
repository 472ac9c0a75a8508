#include "core/analysis/compare/Alignment.h"
#include "core/analysis/compare/ItemMarks.h"
#include "core/analysis/compare/SectionRows.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"
#include "core/model/flags/BuildFlags.h"

#include <QMap>

namespace buildscope {
namespace {

using State = ComparedCell::State;

/// What one target is compiled with, as a list that does not depend on the build's folders or its generator.
struct ListedFlags {
    QStringList items;
    QHash<QString, QString> variables; ///< By item: the cache variable that it comes from.
};

struct NeutralGroup {
    QStringList files; ///< Sorted base names.
    QStringList flags; ///< The effective ones.
};

/// CMake starts many of a target's properties from the variable of the same name.
QString variableBehind(const FlagOrigin &origin)
{
    return origin.variable.isEmpty() && !origin.property.isEmpty() ? u"CMAKE_"_s + origin.property : origin.variable;
}

QString neutralFlag(const ComparedBuilds &builds, qsizetype index, const Flag &flag, const QString &workingFolder)
{
    QString text = flag.text();
    const QString folder = flag.includeFolder();
    if (!folder.isEmpty() && !isAbsolutePath(folder) && !workingFolder.isEmpty() && text.endsWith(folder))
        text = text.chopped(folder.size()) + normalPath(workingFolder + u'/' + folder);
    return builds.comparable(index, text);
}

/// The flags that most files have come plainly, and each exception with its file. So a further ordinary file changes
/// nothing.
void listLanguage(QList<NeutralGroup> groups, const QHash<QString, QString> &variables, ListedFlags &listed)
{
    std::ranges::sort(groups, {}, [](const NeutralGroup &group) { return group.files.value(0); });
    qsizetype fileCount = 0;
    QHash<QString, qsizetype> filesWith;
    QStringList flags;
    for (const NeutralGroup &group : groups) {
        fileCount += group.files.size();
        flags += group.flags;
        for (const QString &flag : group.flags)
            filesWith[flag] += group.files.size();
    }
    flags.removeDuplicates();
    const auto isCommon = [&](const QString &flag) { return 2 * filesWith.value(flag) > fileCount; };
    const auto add = [&](const QString &item, const QString &flag) {
        listed.items.append(item);
        listed.variables.insert(item, variables.value(flag));
    };
    QStringList partial;
    for (const QString &flag : flags) {
        if (isCommon(flag))
            add(flag, flag);
        if (isCommon(flag) && filesWith.value(flag) < fileCount)
            partial.append(flag);
    }
    for (const NeutralGroup &group : groups) {
        QList<std::pair<QString, QString>> exceptions;
        for (const QString &flag : group.flags + partial) {
            if (!isCommon(flag) || !group.flags.contains(flag))
                exceptions.append({isCommon(flag) ? u"%1 (not %2)"_s : u"%1 (%2)"_s, flag});
        }
        for (const auto &[form, flag] : exceptions) {
            for (const QString &file : group.files)
                add(form.arg(flag, file), flag);
        }
    }
}

ListedFlags listFlags(const ComparedBuilds &builds, qsizetype index, const TargetFlags &target)
{
    const BuildFlags &all = *builds.build(index).flags;
    QMap<QString, QList<NeutralGroup>> byLanguage;
    QHash<QString, QString> variables;
    for (const FlagGroup &group : target.groups) {
        const FlagSet &set = all.setOf(group);
        NeutralGroup neutral;
        for (const CompileUnit &unit : group.units)
            neutral.files.append(baseName(unit.file));
        neutral.files.sort();
        for (qsizetype i = 0; i < set.flags.size(); ++i) {
            if (!set.flags.at(i).isEffective())
                continue;
            neutral.flags.append(neutralFlag(builds, index, set.flags.at(i), group.folder));
            variables.insert(neutral.flags.last(), variableBehind(group.origins.value(i)));
        }
        neutral.flags.removeDuplicates();
        byLanguage[set.language].append(neutral);
    }
    ListedFlags listed;
    for (auto language = byLanguage.cbegin(); language != byLanguage.cend(); ++language) {
        if (byLanguage.size() > 1)
            listed.items.append(language.key() + u':');
        listLanguage(language.value(), variables, listed);
    }
    return listed;
}

/// A target that came or went has its row among the targets, unless the build has no graph.
bool lacksTargetUnseen(const Build &build)
{
    return build.flags && !build.flags->targets.isEmpty() && build.graph.isEmpty();
}

ComparedRow flagsRow(const ComparedBuilds &builds, const Alignment<TargetFlags>::Line &line)
{
    ComparedRow row{.kind = ComparedRow::Kind::Flags,
                    .section = CompareSection::Flags,
                    .name = line.key,
                    .title = line.key.isEmpty() ? tr("Flags of files without a target") : tr("%1 flags").arg(line.key),
                    .subject = line.key.isEmpty() ? Subject() : Subject{Subject::Kind::Node, line.key}};
    QList<ListedFlags> listed(builds.size());
    row.cells.resize(builds.size());
    for (qsizetype i = 0; i < builds.size(); ++i) {
        if (const TargetFlags *target = line.ofBuild.at(i); target && !target->groups.isEmpty()) {
            listed[i] = listFlags(builds, i, *target);
            row.cells[i] = {.state = listed.at(i).items.isEmpty() ? State::Empty : State::Present,
                            .value = listed.at(i).items.join(u' '),
                            .origin = target->groups.first().units.value(0).origin};
        } else if (!line.key.isEmpty() && lacksTargetUnseen(builds.build(i)) && !builds.build(i).flags->target({})) {
            row.cells[i].state = State::Absent;
        }
    }
    judgeCells(row, [&](qsizetype before, qsizetype after) {
        if (listed.at(before).items == listed.at(after).items)
            return ComparedCell::Change::None;
        QList<MarkedItem> &items = row.cells[after].items;
        items = markedItems(listed.at(before).items, listed.at(after).items, ItemOrder::Matters);
        for (MarkedItem &item : items)
            item.variable =
                listed.at(item.mark == MarkedItem::Mark::Removed ? before : after).variables.value(item.text);
        return changeOf(items);
    });
    return row;
}

} // namespace

QList<ComparedRow> flagRows(const ComparedBuilds &builds)
{
    Alignment<TargetFlags> targets(builds.size());
    for (qsizetype i = 0; i < builds.size(); ++i) {
        if (const auto &flags = builds.build(i).flags) {
            for (const TargetFlags &target : flags->targets)
                targets.add(i, target.name, target);
        }
    }
    QList<ComparedRow> rows;
    for (const auto &line : targets.lines()) {
        if (ComparedRow row = flagsRow(builds, line); builds.options().allRows || row.differs())
            rows.append(std::move(row));
    }
    return rows;
}

} // namespace buildscope
