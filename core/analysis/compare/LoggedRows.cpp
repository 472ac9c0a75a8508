#include "core/analysis/compare/Alignment.h"
#include "core/analysis/compare/SectionRows.h"
#include "core/analysis/compare/ValueChange.h"
#include "core/model/Wording.h"

#include <limits>

namespace buildscope {
namespace {

/// An option that was not given has an unknown value, but that it was not given is known.
ComparedRow givenOptionsRow(const ComparedBuilds &builds)
{
    ComparedRow row{.section = CompareSection::Options, .name = u"-D"_s, .title = tr("Options given with -D")};
    QList<QStringList> names(builds.size());
    row.cells.resize(builds.size());
    for (qsizetype i = 0; i < builds.size(); ++i) {
        const Run *run = builds.build(i).lastRun();
        if (!run || !run->showsCommand() || builds.build(i).hasCache)
            continue;
        for (const Variable &option : run->options)
            names[i].append(option.name);
        row.cells[i] = builds.settingCell(i, names.at(i).join(u' '), run->command.origin);
    }
    judgeLists(row, names);
    return row;
}

/// A summary that only echoes an option says nothing that the option's row does not.
bool repeatsSetting(const ComparedBuilds &builds, const QString &name, const ComparedRow &row)
{
    for (qsizetype i = 0; i < builds.size(); ++i) {
        if (!row.cells.at(i).isKnown())
            continue;
        const Variable *setting = builds.build(i).setting(name);
        QList<MarkedItem> items;
        if (!setting
            || settingChange(name, builds.neutral(i, setting->value), row.cells.at(i).value, items)
                   != ComparedCell::Change::None)
            return false;
    }
    return true;
}

/// Rows for the entries that at least two logs have. A log's silence may only mean that the answer was cached.
template <class Entry>
QList<ComparedRow> sharedEntryRows(const ComparedBuilds &builds, QList<Entry> Run::*entries, QString Entry::*name,
                                   QString Entry::*value, CompareSection section, const QString &title)
{
    Alignment<Entry> aligned(builds.size());
    for (qsizetype i = 0; i < builds.size(); ++i) {
        if (const Run *run = builds.build(i).lastRun()) {
            for (const Entry &entry : run->*entries)
                aligned.add(i, builds.neutral(i, entry.*name), entry);
        }
    }
    QList<ComparedRow> rows;
    for (const auto &line : aligned.lines()) {
        if (std::ranges::count_if(line.ofBuild, std::identity()) < 2)
            continue;
        ComparedRow row{.section = section,
                        .name = title.arg(line.key),
                        .title = title.arg(line.key),
                        .rank = std::numeric_limits<int>::max()};
        QStringList written;
        for (qsizetype i = 0; i < builds.size(); ++i) {
            const Entry *entry = line.ofBuild.at(i);
            written.append(entry ? entry->*value : QString());
            row.cells.append(entry ? builds.settingCell(i, written.last(), entry->origin) : ComparedCell());
        }
        builds.judgeSettings(row, written);
        if (!repeatsSetting(builds, line.key, row))
            rows.append(row);
    }
    return rows;
}

} // namespace

QList<ComparedRow> loggedRows(const ComparedBuilds &builds)
{
    QList<ComparedRow> rows;
    if (const ComparedRow given = givenOptionsRow(builds); isInUse(given))
        rows.append(given);
    return rows
           + sharedEntryRows(builds, &Run::summary, &SummaryEntry::name, &SummaryEntry::value, CompareSection::Options,
                             tr("%1 (summary)"))
           + sharedEntryRows(builds, &Run::checks, &Check::subject, &Check::result, CompareSection::Variables,
                             tr("%1 (check)"));
}

} // namespace buildscope
