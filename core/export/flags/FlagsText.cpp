#include "core/export/flags/FlagsText.h"

#include "core/analysis/flags/FlagListing.h"
#include "core/analysis/flags/FlagsSummary.h"
#include "core/export/Terminal.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

#include <algorithm>
#include <array>

namespace buildscope {
namespace {

using TableRow = std::array<QString, 6>;

TableRow tableRow(const QString &label, qsizetype files, const FlagColumns &columns, const QString &difference)
{
    constexpr qsizetype widestLabel = 36;
    return {elided(label, widestLabel),
            grouped(files),
            columns.optimization,
            columns.standard,
            elided(columns.hardware, widestLabel),
            elided(difference, widestLabel)};
}

QString alignedRows(const QList<TableRow> &rows)
{
    std::array<qsizetype, std::tuple_size_v<TableRow>> widths{};
    for (const TableRow &row : rows) {
        for (size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QString text;
    for (const TableRow &row : rows) {
        QString line;
        for (size_t column = 0; column < row.size(); ++column)
            line +=
                (column == 1 ? row[column].rightJustified(widths[column]) : row[column].leftJustified(widths[column]))
                + u"  "_s;
        while (line.endsWith(u' '))
            line.chop(1);
        text += (text.isEmpty() ? styled(line, TextStyle::Faint) : line) + u'\n';
    }
    return text;
}

QString linesHint(const Build &build)
{
    if (build.flags->hasLines)
        return {};
    const QString &command = build.structure.replyCommand;
    return u'\n' + whyNoLines(build) + u'\n' + (command.isEmpty() ? command : u"  "_s + command + u'\n');
}

/// Writes the flags of one group in two columns: the flags, and where they come from.
class GroupWriter
{
public:
    GroupWriter(const BuildFlags &flags, const FlagGroup &group, int width)
        : m_flags(flags)
        , m_group(group)
        , m_set(flags.setOf(group))
        , m_flagsWidth(std::clamp(width / 2, 24, 60))
    {
    }

    QString section(const QString &heading, const QList<int> &indices, qsizetype most = -1) const
    {
        QString text;
        const QList<int> shown = indices.mid(0, most);
        for (const FlagRun &run : runsOf(m_group, shown)) {
            const QStringList lines = linesOf(run);
            const QString origin =
                run.origin.isKnown() || !m_flags.hasLines ? originText(m_flags, run.origin) : tr("no line recorded");
            const QString first = origin.isEmpty() ? lines.first()
                                                   : lines.first().leftJustified(m_flagsWidth) + u"  "_s
                                                         + styled(origin, TextStyle::Blue);
            text += u"    "_s + (QStringList{first} + lines.mid(1)).join(u"\n      "_s) + u'\n';
        }
        if (shown.size() < indices.size())
            text += u"    "_s
                    + tr("and %1 more; name one file to see them all").arg(grouped(indices.size() - shown.size()))
                    + u'\n';
        return text.isEmpty() ? text : u"  "_s + styled(heading, TextStyle::Faint) + u'\n' + text;
    }

private:
    QStringList linesOf(const FlagRun &run) const
    {
        QStringList lines;
        for (const int index : run.flags) {
            const Flag &flag = m_set.flags.at(index);
            const QString text =
                flag.isEffective()
                    ? flag.text()
                    : tr("[%1: overridden by %2]").arg(flag.text(), m_set.flags.at(flag.overriddenBy).text());
            if (lines.isEmpty() || lines.last().size() + text.size() >= m_flagsWidth)
                lines.append(text);
            else
                lines.last() += u' ' + text;
        }
        return lines;
    }

    const BuildFlags &m_flags;
    const FlagGroup &m_group;
    const FlagSet &m_set;
    int m_flagsWidth;
};

QString groupHeading(const Build &build, const TargetFlags &target, const SelectedGroup &selected, int width)
{
    constexpr qsizetype mostFiles = 8;
    QStringList files;
    for (const CompileUnit *unit : selected.units)
        files.append(files.size() <= mostFiles ? pathFrom(build.sourceFolder, unit->file) : QString());
    const QString count = counted(files.size(), tr("%1 file"), tr("%1 files"));
    return styled(tr("%1: %2").arg(targetLabel(target), count), TextStyle::Bold) + u'\n'
           + wrapped(listed(files, mostFiles), width, 2);
}

QString factsText(const FlagSet &set)
{
    constexpr int labelWidth = 19;
    QString text;
    for (const auto &[label, value] : effectFacts(set))
        text += u"  "_s + styled(label.leftJustified(labelWidth), TextStyle::Faint) + value + u'\n';
    return text;
}

QString groupBody(const BuildFlags &flags, const SelectedTarget &target, const FlagGroup &group, const QString &wanted,
                  int width)
{
    const qsizetype mostFolders = target.unitCount() == 1 ? -1 : 10;
    const FlagSet &set = flags.setOf(group);
    const GroupWriter writer(flags, group, width);
    if (!wanted.isEmpty()) {
        QList<int> matching;
        for (int index = 0; index < set.flags.size(); ++index) {
            if (set.flags[index].text().contains(wanted))
                matching.append(index);
        }
        return writer.section(tr("Flags that match"), matching);
    }
    const FlagGroup &usual = target.target->groups.at(group.usual);
    if (!group.isUsual && std::ranges::count(target.groups, &usual, &SelectedGroup::group) > 0) {
        const FlagSet &usualSet = flags.setOf(usual);
        return factsText(set) + writer.section(tr("Added to the target's usual flags"), flagsOnlyIn(set, usualSet))
               + GroupWriter(flags, usual, width)
                     .section(tr("Left out of the target's usual flags"), flagsOnlyIn(usualSet, set));
    }
    return factsText(set) + writer.section(tr("Options"), flagsOfKind(set, FlagKind::Option))
           + writer.section(tr("Definitions"), flagsOfKind(set, FlagKind::Definition))
           + writer.section(tr("Include folders"), flagsOfKind(set, FlagKind::IncludeFolder), mostFolders);
}

} // namespace

QString flagsTableText(const Build &build, const FlagSelection &selection)
{
    const BuildFlags &flags = *build.flags;
    QList<TableRow> rows{{tr("Target"), tr("Files"), tr("Opt."), tr("Standard"), tr("CPU / GPU"), tr("Differs")}};
    for (const SelectedTarget &target : selection) {
        rows.append(tableRow(targetLabel(*target.target), target.unitCount(), columnsOf(flags, *target.target), {}));
        for (const SelectedGroup &group : target.groups.size() > 1 ? target.groups : QList<SelectedGroup>())
            rows.append(tableRow(u"  "_s + group.label(), group.units.size(), columnsOf(flags.setOf(*group.group)),
                                 differenceText(flags, *target.target, *group.group)));
    }
    const QString headline = (countsSentence(flags) + u' ' + optimizationSentence(flags)).trimmed();
    return styled(headline, TextStyle::Bold) + u"\n\n"_s + alignedRows(rows) + u'\n'
           + tr("Name a target or a file after the path to see its flags, and where each comes from.\n");
}

QString flagsDetailText(const Build &build, const FlagSelection &selection, const QString &wanted, int width)
{
    QStringList blocks;
    for (const SelectedTarget &target : selection) {
        for (const SelectedGroup &group : target.groups) {
            blocks.append(groupHeading(build, *target.target, group, width)
                          + groupBody(*build.flags, target, *group.group, wanted, width));
        }
    }
    return blocks.join(u'\n') + linesHint(build);
}

} // namespace buildscope
