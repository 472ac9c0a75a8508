#include "core/analysis/compare/Comparison.h"

#include "core/analysis/BuildLabels.h"
#include "core/analysis/compare/Causes.h"
#include "core/analysis/compare/ComparisonSummary.h"
#include "core/analysis/compare/LikeRows.h"
#include "core/analysis/compare/SectionRows.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope {
namespace {

/// Any other build is called after its file or its folder.
bool namesItsProject(const Build &build)
{
    return build.variables.find(build.name + u"_SOURCE_DIR"_s) || build.variables.find(u"CMAKE_PROJECT_NAME"_s);
}

/// Unrelated projects still share a few targets, of the libraries that both bundle.
bool haveOtherTargets(const TargetGraph &one, const TargetGraph &other)
{
    constexpr int fewestTargets = 5;
    const auto shared = std::ranges::count_if(
        one.nodes(), [&other](const Node &node) { return node.isTarget() && other.find(node.name); });
    const int fewer = std::min(one.targetCount(), other.targetCount());
    return fewer >= fewestTargets && fewestTargets * shared < fewer;
}

} // namespace

QString sectionTitle(CompareSection section)
{
    switch (section) {
    case CompareSection::Toolchain:
        return tr("Toolchain");
    case CompareSection::Findings:
        return tr("Findings");
    case CompareSection::Options:
        return tr("Options and flags");
    case CompareSection::Packages:
        return tr("Packages");
    case CompareSection::Targets:
        return tr("Targets and links");
    case CompareSection::Variables:
        break;
    }
    return tr("Other variables");
}

QString ComparedCell::text() const
{
    switch (state) {
    case State::Unknown:
        return tr("unknown");
    case State::Absent:
        return tr("absent");
    case State::Empty:
        return tr("empty");
    case State::NotFound:
        return tr("not found");
    case State::Off:
        return tr("off");
    case State::Present:
        break;
    }
    return value;
}

QString ComparedCell::remark() const
{
    if (change == Change::Newer)
        return tr("newer");
    if (change == Change::Older)
        return tr("older");
    return change == Change::Reordered ? tr("reordered") : QString();
}

bool ComparedRow::differs() const
{
    return std::ranges::any_of(cells, &ComparedCell::differs);
}

bool ComparedRow::comesOrGoes() const
{
    const bool isNew = reference().state == ComparedCell::State::Absent;
    return differs() && std::ranges::all_of(cells, [isNew](const ComparedCell &cell) {
               return isNew || !cell.differs() || cell.state == ComparedCell::State::Absent;
           });
}

const ComparedCell &ComparedRow::reference() const
{
    const auto known = std::ranges::find_if(cells, &ComparedCell::isKnown);
    return known == cells.end() ? cells.first() : *known;
}

qsizetype ComparedRow::differenceCount(std::optional<qsizetype> build) const
{
    const auto counts = [build](const ComparedRow &row) {
        return row.kind != Kind::Group && (build ? row.cells.at(*build).differs() : row.differs());
    };
    return (counts(*this) ? 1 : 0) + std::ranges::count_if(effects, counts);
}

QString ComparedRow::effectsNote() const
{
    constexpr qsizetype mostNamed = 3;
    QStringList titles;
    for (const ComparedRow &effect : effects)
        titles.append(effect.title);
    return kind == Kind::Group ? listed(titles, mostNamed) : tr("with it: %1").arg(listed(titles, mostNamed));
}

qsizetype Comparison::differenceCount() const
{
    return differences().size();
}

qsizetype Comparison::differenceCount(CompareSection section, std::optional<qsizetype> build) const
{
    qsizetype count = 0;
    for (const ComparedRow &row : rows)
        count += row.section == section ? row.differenceCount(build) : 0;
    return count;
}

bool Comparison::isShort() const
{
    constexpr qsizetype aScreenful = 16;
    return differenceCount() <= aScreenful;
}

QString Comparison::sectionHeading(CompareSection section) const
{
    qsizetype folded = 0;
    for (const ComparedRow &row : rows)
        folded += row.section == section && row.kind != ComparedRow::Kind::Group ? row.effects.size() : 0;
    const qsizetype own = differenceCount(section) - folded;
    const QString count = own == 0 ? tr("no differences") : counted(own, tr("%1 difference"), tr("%1 differences"));
    const QString heading = tr("%1 · %2").arg(sectionTitle(section), count);
    return folded == 0 ? heading : heading + counted(folded, tr(", %1 consequence"), tr(", %1 consequences"));
}

QList<const ComparedRow *> Comparison::differences() const
{
    QList<const ComparedRow *> flat;
    for (const ComparedRow &row : rows) {
        if (row.kind != ComparedRow::Kind::Group && row.differs())
            flat.append(&row);
        for (const ComparedRow &effect : row.effects)
            flat.append(&effect);
    }
    return flat;
}

bool isOtherProject(const Comparison &comparison, qsizetype build)
{
    const Build &baseline = comparison.builds.first()->build;
    const Build &other = comparison.builds.at(build)->build;
    if (baseline.name.compare(other.name, Qt::CaseInsensitive) == 0)
        return false;
    return (namesItsProject(baseline) && namesItsProject(other)) || haveOtherTargets(baseline.graph, other.graph);
}

Comparison compareBuilds(const QList<SnapshotPtr> &builds, const CompareOptions &options)
{
    Comparison comparison{.builds = builds,
                          .labels = options.labels.size() == builds.size() ? options.labels : distinctLabels(builds)};
    if (builds.isEmpty())
        return comparison;

    const ComparedBuilds compared(builds, options);
    QList<ComparedRow> &rows = comparison.rows;
    for (const auto rowsOf : {toolchainRows, findingRows, variableRows, loggedRows, packageRows, targetRows})
        rows += rowsOf(compared);
    if (!options.allRows)
        rows.removeIf([](const ComparedRow &row) { return !row.differs(); });

    foldUnderCauses(comparison);
    comparison.summaries = summariesOf(comparison);
    groupLikeRows(comparison);
    return comparison;
}

} // namespace buildscope
