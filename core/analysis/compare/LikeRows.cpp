#include "core/analysis/compare/LikeRows.h"

#include "core/analysis/compare/ItemMarks.h"
#include "core/analysis/compare/SectionRows.h"
#include "core/model/Wording.h"

#include <QHash>

#include <algorithm>
#include <utility>

namespace buildscope {
namespace {

using State = ComparedCell::State;

QString ownersOf(const Comparison &comparison, const ComparedRow &row)
{
    QStringList owners;
    for (qsizetype i = 0; i < row.cells.size(); ++i) {
        if (row.cells.at(i).isKnown() && row.cells.at(i).state != State::Absent)
            owners.append(comparison.labels.at(i));
    }
    return listed(owners, owners.size());
}

/// What came, went or moved in each build; empty unless the row is a list and nothing else happened to it.
QString itemChangesKey(const ComparedRow &row)
{
    QString key;
    for (const ComparedCell &cell : row.cells) {
        const QList<MarkedItem> items = changedItems(cell);
        if (cell.differs() && items.isEmpty())
            return {};
        for (const MarkedItem &item : items)
            key += QString::number(static_cast<int>(item.mark)) + item.text + u'\t';
        key += u'\n';
    }
    return key;
}

/// Rows of one section are alike when title and key agree.
struct Likeness {
    QString title; ///< Empty for rows that are named after what their names share.
    QString key;
    bool isOneChange = false; ///< The same items came and went in all, or all have the same values.
};

/// Binaries are alike in one library or other aspect, or in whether they load.
Likeness likenessOfBinary(const Comparison &comparison, const ComparedRow &row)
{
    const QString aspect = binaryAspect(row);
    const auto isMissing = [](const ComparedCell &cell) { return cell.state == State::NotFound; };
    if (row.comesOrGoes() && std::ranges::none_of(row.cells, isMissing))
        return {(aspect.isEmpty() ? tr("Only in %1") : tr("Loaded only in %1")).arg(ownersOf(comparison, row))};
    QStringList values;
    for (const ComparedCell &cell : row.cells)
        values.append(cell.text());
    return {aspect.isEmpty() ? tr("Several binaries") : tr("Several binaries: %1").arg(aspect), values.join(u'\n'),
            true};
}

QString titleOfOneChange(ComparedRow::Kind kind)
{
    if (kind == ComparedRow::Kind::Flags)
        return tr("Flags that changed alike");
    return kind == ComparedRow::Kind::Links ? tr("Links that changed alike") : QString();
}

std::optional<Likeness> likenessOf(const Comparison &comparison, const ComparedRow &row, bool projectsDiffer)
{
    if (row.section < CompareSection::Options || !row.differs())
        return {};
    if (row.kind == ComparedRow::Kind::Binary)
        return likenessOfBinary(comparison, row);
    if (row.isMinor)
        return Likeness{row.kind == ComparedRow::Kind::Package ? tr("Helper programs")
                                                               : tr("Internal entries and test results")};
    if (const QString key = itemChangesKey(row); !key.isEmpty())
        return Likeness{titleOfOneChange(row.kind), key, true};
    if (!row.comesOrGoes() || (row.section == CompareSection::Options && row.rank <= 0))
        return {};
    const QString owners = ownersOf(comparison, row);
    if (projectsDiffer || row.section == CompareSection::Targets || row.section == CompareSection::Flags)
        return Likeness{tr("Only in %1").arg(owners)};
    if (row.section == CompareSection::Packages && std::ranges::none_of(row.cells, &ComparedCell::isPresent))
        return Likeness{tr("Looked for in vain"), owners};
    const bool isCMakeOption = row.section == CompareSection::Options && row.name.startsWith(u"CMAKE_");
    if (isCMakeOption || !row.name.contains(u'_'))
        return {};
    return Likeness{{}, row.name.section(u'_', 0, 0, QString::SectionSkipEmpty) + u'\n' + owners};
}

/// "CMAKE_*_LINKER_FLAGS": the words that all the names start and end with.
QString sharedPattern(const QList<ComparedRow> &rows)
{
    QStringList head = rows.first().name.split(u'_');
    QStringList tail = head;
    for (const ComparedRow &row : rows) {
        const QStringList words = row.name.split(u'_');
        while (head != words.mid(0, head.size()))
            head.removeLast();
        while (tail.size() > words.size() || tail != words.last(tail.size()))
            tail.removeFirst();
    }
    return (head << u"*"_s << tail).join(u'_');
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
        cell.value = members.first().kind == ComparedRow::Kind::Flags
                         ? counted(count, tr("%1 target"), tr("%1 targets"))
                         : counted(count, tr("%1 entry"), tr("%1 entries"));
    }
    return cell;
}

ComparedRow groupOf(QList<ComparedRow> members, const Likeness &likeness)
{
    ComparedRow group{.kind = ComparedRow::Kind::Group,
                      .section = members.first().section,
                      .title = likeness.title.isEmpty() ? sharedPattern(members) : likeness.title,
                      .rank = members.first().rank};
    group.name = group.title;
    for (qsizetype i = 0; i < members.first().cells.size(); ++i) {
        const bool sharesValues = group.section == CompareSection::Binaries && likeness.isOneChange;
        group.cells.append(sharesValues ? members.first().cells.at(i) : groupCell(members, i));
        if (likeness.isOneChange)
            group.cells.last().items = changedItems(members.first().cells.at(i));
    }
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
    constexpr qsizetype smallestOfOneChange = 3;
    bool projectsDiffer = false;
    for (qsizetype i = 1; i < comparison.builds.size(); ++i)
        projectsDiffer = projectsDiffer || isOtherProject(comparison, i);

    // Each row's place in the result is that of the first row like it.
    struct Place {
        Likeness likeness;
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
            places.append({likeness.value_or(Likeness()), {}});
        places[place].rows.append(std::move(row));
    }

    comparison.rows.clear();
    for (Place &place : places) {
        const qsizetype ofOneChange = place.rows.first().kind == ComparedRow::Kind::Flags ? 2 : smallestOfOneChange;
        if (place.rows.size() >= (place.likeness.isOneChange ? ofOneChange : smallestGroup))
            comparison.rows.append(groupOf(std::move(place.rows), place.likeness));
        else
            comparison.rows += std::move(place.rows);
    }
}

} // namespace buildscope
