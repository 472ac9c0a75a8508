#include "core/analysis/SubjectLookup.h"
#include "core/analysis/compare/Alignment.h"
#include "core/analysis/compare/SectionRows.h"
#include "core/model/Wording.h"

namespace buildscope {
namespace {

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

/// An error on one side always counts. Any other finding has gone only from a build that got to the end of its
/// configure, and has every kind of file that the finding rests on.
bool wouldShow(const ComparedBuilds &builds, qsizetype silent, const QList<const Finding *> &findings)
{
    if (std::ranges::any_of(findings, [](const Finding *each) { return each && each->severity == Severity::Error; }))
        return true;
    if (builds.hasStopped(silent))
        return false;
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
                    .key = any.key,
                    .rank = static_cast<int>(any.severity),
                    .subject = subjectOf(any)};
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

/// What stands alone in one build may be folded under its cause in another, and is the same trouble.
Alignment<Finding> alignFindings(const ComparedBuilds &builds)
{
    Alignment<Finding> findings(builds.size());
    for (qsizetype i = 0; i < builds.size(); ++i) {
        for (const Finding &finding : builds.snapshot(i).findings)
            findings.add(i, finding.key, finding);
    }
    for (qsizetype i = 0; i < builds.size(); ++i) {
        for (const Finding &finding : builds.snapshot(i).findings) {
            for (const Finding &follower : finding.followers)
                findings.fillGap(i, follower.key, follower);
        }
    }
    return findings;
}

} // namespace

QList<ComparedRow> findingRows(const ComparedBuilds &builds)
{
    const Alignment<Finding> findings = alignFindings(builds);
    QList<ComparedRow> rows;
    if (const ComparedRow outcome = outcomeRow(builds); isInUse(outcome))
        rows.append(outcome);
    QHash<QString, int> countByTitle;
    for (const auto &line : findings.lines())
        ++countByTitle[line.any().title];
    for (const auto &line : findings.lines()) {
        constexpr qsizetype longestDetail = 120;
        rows.append(findingRow(builds, line));
        if (countByTitle.value(line.any().title) > 1)
            rows.last().title = tr("%1. %2").arg(line.any().title, elided(line.any().detail, longestDetail));
    }
    return rows;
}

} // namespace buildscope
