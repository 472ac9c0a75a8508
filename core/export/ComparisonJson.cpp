#include "core/export/ComparisonJson.h"

#include "core/export/Json.h"

#include <array>

namespace buildscope {
namespace {

using State = ComparedCell::State;

QString sectionWord(ComparedRow::Kind kind)
{
    constexpr std::array<QStringView, 9> words{u"toolchain", u"findings", u"variables", u"packages", u"targets",
                                               u"links",     u"flags",    u"binaries",  u"time"};
    return words.at(static_cast<size_t>(kind)).toString();
}

QString stateWord(State state)
{
    constexpr std::array<QStringView, 6> words{u"unknown", u"absent", u"empty", u"notfound", u"off", u"present"};
    return words.at(static_cast<size_t>(state)).toString();
}

QString changeWord(ComparedCell::Change change)
{
    constexpr std::array<QStringView, 7> words{u"", u"changed", u"newer", u"older", u"reordered", u"slower", u"faster"};
    return words.at(static_cast<size_t>(change)).toString();
}

QJsonValue valueJson(const ComparedRow &row, const ComparedCell &cell)
{
    if (cell.state <= State::Absent)
        return QJsonValue::Null;
    if (row.kind == ComparedRow::Kind::Time)
        return cell.seconds;
    if (row.kind == ComparedRow::Kind::Links) {
        QJsonArray links;
        for (const MarkedItem &item : cell.items) {
            if (item.mark != MarkedItem::Mark::Removed)
                links.append(item.text);
        }
        return links;
    }
    if (row.kind == ComparedRow::Kind::Variable || cell.isPresent() || cell.state == State::Empty)
        return cell.value;
    return toString(cell.state == State::Off ? Presence::Off : Presence::Missing);
}

QJsonObject rowJson(const Comparison &comparison, const ComparedRow &row, const ComparedRow *cause)
{
    QJsonArray values;
    QJsonArray states;
    QJsonArray changes;
    QJsonArray evidence;
    for (qsizetype i = 0; i < row.cells.size(); ++i) {
        const ComparedCell &cell = row.cells.at(i);
        values.append(valueJson(row, cell));
        states.append(stateWord(cell.state));
        changes.append(stringOrNull(changeWord(cell.change)));
        evidence.append(evidenceJson(*comparison.builds.at(i), {cell.origin}));
    }
    QJsonObject json{{u"section"_s, sectionWord(row.kind)},
                     {u"name"_s, row.name},
                     {u"values"_s, values},
                     {u"states"_s, states},
                     {u"changes"_s, changes},
                     {u"cause"_s, stringOrNull(cause ? cause->name : QString())},
                     {u"evidence"_s, evidence}};
    if (!row.key.isEmpty())
        json.insert(u"key"_s, row.key);
    return json;
}

} // namespace

QJsonObject comparisonJson(const Comparison &comparison)
{
    QJsonArray differences;
    QJsonArray same;
    QJsonArray times;
    for (const ComparedRow &row : comparison.rows) {
        const bool isGroup = row.kind == ComparedRow::Kind::Group;
        if (row.kind == ComparedRow::Kind::Time)
            times.append(rowJson(comparison, row, nullptr));
        else if (!isGroup)
            (row.differs() ? differences : same).append(rowJson(comparison, row, nullptr));
        for (const ComparedRow &effect : row.effects)
            differences.append(rowJson(comparison, effect, isGroup ? nullptr : &row));
    }
    QJsonArray summaries;
    for (const QString &summary : comparison.summaries)
        summaries.append(stringOrNull(summary));
    QJsonArray fixes;
    for (const BorrowedFix &fix : comparison.fixes) {
        fixes.append(QJsonObject{{u"build"_s, fix.build},
                                 {u"from"_s, fix.lender},
                                 {u"text"_s, fix.remedy.text},
                                 {u"command"_s, stringOrNull(fix.remedy.command)},
                                 {u"needsEditing"_s, fix.remedy.needsEditing}});
    }

    QJsonObject json{{u"format"_s, jsonFormat},
                     {u"builds"_s, QJsonArray::fromStringList(comparison.labels)},
                     {u"summaries"_s, summaries},
                     {u"fixes"_s, fixes},
                     {u"differences"_s, differences}};
    if (!same.isEmpty())
        json.insert(u"same"_s, same);
    if (!times.isEmpty())
        json.insert(u"times"_s, times);
    return json;
}

} // namespace buildscope
