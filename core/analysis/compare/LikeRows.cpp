#include "core/analysis/compare/LikeRows.h"

#include "core/model/Wording.h"

#include <QHash>

#include <algorithm>
#include <utility>

namespace buildscope {
namespace {

using State = ComparedCell::State;

bool isInternalEntry(const Comparison &comparison, const ComparedRow &row)
{
    if (row.section != CompareSection::Variables)
        return false;
    for (const SnapshotPtr &snapshot : comparison.builds) {
        if (const Variable *variable = snapshot->build.variables.find(row.name))
            return variable->isInternal();
    }
    return false;
}

QString ownersOf(const Comparison &comparison, const ComparedRow &row)
{
    QStringList owners;
    for (qsizetype i = 0; i < row.cells.size(); ++i) {
        if (row.cells.at(i).isKnown() && row.cells.at(i).state != State::Absent)
            owners.append(comparison.labels.at(i));
    }
    return listed(owners, owners.size());
}

/// Rows of one section are alike when all of this agrees.
struct Likeness {
    QString title; ///< Empty for rows that are named after their common prefix.
    QString key;
};

std::optional<Likeness> likenessOf(const Comparison &comparison, const ComparedRow &row, bool projectsDiffer)
{
    if (row.section < CompareSection::Options || !row.differs())
        return {};
    if (row.effects.isEmpty() && isInternalEntry(comparison, row))
        return Likeness{tr("Internal entries and test results"), {}};
    if (!row.comesOrGoes() || (row.section == CompareSection::Options && row.rank == 0))
        return {};
    const QString owners = ownersOf(comparison, row);
    if (projectsDiffer)
        return Likeness{tr("Only in %1").arg(owners), {}};
    if (row.section == CompareSection::Packages && std::ranges::none_of(row.cells, &ComparedCell::isPresent))
        return Likeness{tr("Looked for in vain, only in %1").arg(owners), {}};
    const bool isCMakeOption = row.section == CompareSection::Options && row.name.startsWith(u"CMAKE_");
    if (isCMakeOption || !row.name.contains(u'_'))
        return {};
    return Likeness{{}, row.name.section(u'_', 0, 0, QString::SectionSkipEmpty) + u'\n' + owners};
}

QString commonPrefix(const QList<ComparedRow> &rows)
{
    QString prefix = rows.first().name;
    for (const ComparedRow &row : rows)
        prefix.truncate(std::ranges::mismatch(std::as_const(prefix), row.name).in1 - prefix.cbegin());
    return prefix.left(prefix.lastIndexOf(u'_') + 1);
}

ComparedCell groupCell(const QList<ComparedRow> &members, qsizetype build)
{
    ComparedCell cell;
    qsizetype count = 0;
    for (const ComparedRow &member : members) {
        const ComparedCell &own = member.cells.at(build);
        cell.state = std::max(cell.state, std::min(own.state, State::Absent));
        cell.change = own.differs() ? ComparedCell::Change::Changed : cell.change;
        count += own.state > State::Absent ? 1 : 0;
    }
    if (count > 0) {
        cell.state = State::Present;
        cell.value = counted(count, tr("%1 entry"), tr("%1 entries"));
    }
    return cell;
}

ComparedRow groupOf(QList<ComparedRow> members, const QString &title)
{
    ComparedRow group{.kind = ComparedRow::Kind::Group,
                      .section = members.first().section,
                      .title = title.isEmpty() ? commonPrefix(members) + u'*' : title,
                      .rank = members.first().rank};
    group.name = group.title;
    for (qsizetype i = 0; i < members.first().cells.size(); ++i)
        group.cells.append(groupCell(members, i));
    for (ComparedRow &member : members) {
        const QList<ComparedRow> effects = std::exchange(member.effects, {});
        group.effects.append(std::move(member));
        group.effects += effects;
    }
    return group;
}

} // namespace

void groupLikeRows(Comparison &comparison)
{
    constexpr qsizetype smallestGroup = 6;
    bool projectsDiffer = false;
    for (qsizetype i = 1; i < comparison.builds.size(); ++i)
        projectsDiffer = projectsDiffer || isOtherProject(comparison, i);

    // Each row's place in the result is that of the first row like it.
    struct Place {
        QString title;
        QList<ComparedRow> rows;
    };
    QList<Place> places;
    QHash<QString, qsizetype> placeByKey;
    for (ComparedRow &row : comparison.rows) {
        qsizetype place = places.size();
        const auto likeness = likenessOf(comparison, row, projectsDiffer);
        if (likeness) {
            const QString key = QString::number(static_cast<int>(row.section)) + likeness->title + likeness->key;
            place = *placeByKey.insert(key, placeByKey.value(key, place));
        }
        if (place == places.size())
            places.append({likeness ? likeness->title : QString(), {}});
        places[place].rows.append(std::move(row));
    }

    comparison.rows.clear();
    for (Place &place : places) {
        if (place.rows.size() >= smallestGroup)
            comparison.rows.append(groupOf(std::move(place.rows), place.title));
        else
            comparison.rows += std::move(place.rows);
    }
}

} // namespace buildscope
