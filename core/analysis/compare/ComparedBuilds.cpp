#include "core/analysis/compare/ComparedBuilds.h"

#include "core/analysis/StoppedConfigure.h"
#include "core/analysis/compare/ItemMarks.h"
#include "core/analysis/compare/ValueChange.h"
#include "core/model/CMakeValue.h"

#include <QRegularExpression>

#include <algorithm>

namespace buildscope {
namespace {

using Change = ComparedCell::Change;
using State = ComparedCell::State;

/// A log that is cut off, or a fragment of one, says nothing by being silent.
QList<SourceKind> tellingKinds(const Snapshot &snapshot)
{
    QList<SourceKind> kinds;
    for (const Source &source : snapshot.sources) {
        const bool isPartial = source.kind == SourceKind::Log && snapshot.build.outcome == Outcome::Unknown;
        if (!isPartial && !kinds.contains(source.kind))
            kinds.append(source.kind);
    }
    return kinds;
}

bool hasValue(const ComparedCell &cell)
{
    return cell.state == State::Present || cell.state == State::Empty;
}

} // namespace

ComparedBuilds::ComparedBuilds(const QList<SnapshotPtr> &builds, const CompareOptions &options)
    : m_builds(builds)
    , m_options(options)
{
    for (const SnapshotPtr &snapshot : builds) {
        m_folders.append(options.rawValues ? OwnFolders() : OwnFolders(snapshot->build));
        m_kinds.append(tellingKinds(*snapshot));
        m_stopped.append(configureStopped(*snapshot));
    }
}

QString ComparedBuilds::comparable(qsizetype index, const QString &text) const
{
    QString marked = neutral(index, text);
    return std::ranges::any_of(m_folders, &OwnFolders::coincide) ? marked.replace(buildMark, sourceMark) : marked;
}

ComparedCell ComparedBuilds::settingCell(qsizetype index, const QString &value, Origin origin) const
{
    if (value.isEmpty())
        return {.state = State::Empty, .origin = origin};
    if (!m_options.rawValues && isNotFound(value))
        return {.state = State::NotFound, .value = value, .origin = origin};
    return {.state = State::Present, .value = neutral(index, value), .origin = origin};
}

void ComparedBuilds::judgeSettings(ComparedRow &row, const QStringList &written) const
{
    judgeCells(row, [&](qsizetype before, qsizetype after) {
        if (written.at(before) == written.at(after))
            return Change::None;
        if (m_options.rawValues)
            return Change::Changed;
        QString old = row.cells.at(before).value;
        QString now = row.cells.at(after).value;
        if (m_folders.at(before).coincide() || m_folders.at(after).coincide()) {
            old.replace(buildMark, sourceMark);
            now.replace(buildMark, sourceMark);
        }
        return settingChange(row.name, old, now, row.cells[after].items);
    });
}

bool ComparedBuilds::couldState(qsizetype silent, qsizetype stating, Origin origin) const
{
    return origin.isValid() && m_kinds.at(silent).contains(snapshot(stating).sources.at(origin.file).kind);
}

ComparedCell cellIfKnown(const QString &text, const Evidence &evidence)
{
    if (text.isEmpty())
        return {};
    return {.state = State::Present, .value = text, .origin = evidence.value(0)};
}

void judgeCells(ComparedRow &row, const std::function<Change(qsizetype, qsizetype)> &change)
{
    const qsizetype first = &row.reference() - row.cells.constData();
    for (qsizetype i = first + 1; i < row.cells.size(); ++i) {
        const ComparedCell &reference = row.cells.at(first);
        ComparedCell &cell = row.cells[i];
        if (hasValue(reference) && hasValue(cell))
            cell.change = change(first, i);
        else if (cell.isKnown() && cell.state != reference.state)
            cell.change = Change::Changed;
    }
}

void judgeWords(ComparedRow &row)
{
    judgeCells(row, [&row](qsizetype before, qsizetype after) {
        return row.cells.at(before).value == row.cells.at(after).value ? Change::None : Change::Changed;
    });
}

void judgeLists(ComparedRow &row, const QList<QStringList> &lists)
{
    judgeCells(row, [&](qsizetype before, qsizetype after) {
        const QList<MarkedItem> items = markedItems(lists.at(before), lists.at(after), ItemOrder::Ignored);
        if (changeOf(items) != Change::None)
            row.cells[after].items = items;
        return changeOf(items);
    });
}

void judgeVersions(ComparedRow &row, const QList<MakeAndVersion> &versions)
{
    // Where the baseline is vague, the first build that says more stands in, or two others could differ unseen.
    std::optional<MakeAndVersion> known;
    judgeCells(row, [&](qsizetype before, qsizetype after) {
        if (!known)
            known = versions.at(before);
        const auto &[make, version] = versions.at(after);
        if (!make.isEmpty() && !known->make.isEmpty() && make != known->make)
            return Change::Changed;
        const Change change = versionChange(known->version, version);
        if (change == Change::None)
            known = {std::max(known->make, make), std::max(known->version, version)};
        return change;
    });
}

void keepOrderWithinLibrary(ComparedRow &row, const QStringList &libraries)
{
    static const QRegularExpression version(QStringLiteral(R"([-_.]?\d.*)")); // png16 and png12 are one library
    const QString reference = QString(libraries.at(&row.reference() - row.cells.constData())).remove(version);
    for (qsizetype i = 0; i < row.cells.size(); ++i) {
        Change &change = row.cells[i].change;
        const QString library = QString(libraries.at(i)).remove(version);
        const bool isOther = !reference.isEmpty() && !library.isEmpty() && library != reference;
        if (isOther && (change == Change::Newer || change == Change::Older))
            change = Change::Changed;
    }
}

int rankOfChange(const ComparedRow &row)
{
    if (!row.comesOrGoes())
        return 0;
    return std::ranges::any_of(row.cells, &ComparedCell::isPresent) ? 1 : 2;
}

} // namespace buildscope
