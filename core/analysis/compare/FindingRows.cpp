#include "core/analysis/compare/Alignment.h"
#include "core/analysis/compare/SectionRows.h"
#include "core/model/Wording.h"

namespace buildscope {
namespace {

void judgeWords(ComparedRow &row)
{
    judgeCells(row, [&row](qsizetype before, qsizetype after) {
        return row.cells.at(before).value == row.cells.at(after).value ? ComparedCell::Change::None
                                                                       : ComparedCell::Change::Changed;
    });
}

ComparedRow outcomeRow(const ComparedBuilds &builds)
{
    ComparedRow row{.kind = ComparedRow::Kind::Finding,
                    .section = CompareSection::Findings,
                    .name = u"outcome"_s,
                    .title = tr("Outcome"),
                    .rank = -1};
    for (qsizetype i = 0; i < builds.size(); ++i) {
        const Build &build = builds.build(i);
        const Run *run = build.lastRun();
        if (run && build.outcome != Outcome::Unknown)
            row.cells.append(cellIfKnown(toString(build.outcome), {run->ending.isValid() ? run->ending : run->origin}));
        else
            row.cells.append(ComparedCell());
    }
    judgeWords(row);
    return row;
}

/// A finding has gone only from a build that has every kind of file that it rests on.
bool wouldShow(const ComparedBuilds &builds, qsizetype silent, const QList<const Finding *> &findings)
{
    for (qsizetype i = 0; i < builds.size(); ++i) {
        const auto isCovered = [&](Origin origin) { return builds.couldState(silent, i, origin); };
        if (findings.at(i) && std::ranges::all_of(findings.at(i)->evidence, isCovered))
            return true;
    }
    return false;
}

ComparedRow findingRow(const ComparedBuilds &builds, const Alignment<Finding>::Line &line)
{
    const Finding &any = line.any();
    ComparedRow row{.kind = ComparedRow::Kind::Finding,
                    .section = CompareSection::Findings,
                    .name = any.title,
                    .title = any.title,
                    .rank = static_cast<int>(any.severity),
                    .subject = {Subject::Kind::Finding, any.title}};
    for (qsizetype i = 0; i < builds.size(); ++i) {
        if (const Finding *finding = line.ofBuild.at(i))
            row.cells.append(cellIfKnown(toString(finding->severity), finding->evidence));
        else if (wouldShow(builds, i, line.ofBuild))
            row.cells.append({.state = ComparedCell::State::Absent});
        else
            row.cells.append(ComparedCell());
    }
    judgeWords(row);
    return row;
}

} // namespace

QList<ComparedRow> findingRows(const ComparedBuilds &builds)
{
    Alignment<Finding> findings(builds.size());
    for (qsizetype i = 0; i < builds.size(); ++i) {
        for (const Finding &finding : builds.snapshot(i).findings)
            findings.add(i, finding.rule + u' ' + builds.neutral(i, finding.title), finding);
    }
    QList<ComparedRow> rows;
    if (const ComparedRow outcome = outcomeRow(builds); isInUse(outcome))
        rows.append(outcome);
    for (const auto &line : findings.lines())
        rows.append(findingRow(builds, line));
    return rows;
}

} // namespace buildscope
