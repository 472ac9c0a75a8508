#include "core/analysis/compare/Comparison.h"

#include "core/analysis/BuildLabels.h"
#include "core/analysis/compare/BorrowedFixes.h"
#include "core/analysis/compare/Causes.h"
#include "core/analysis/compare/ComparisonSummary.h"
#include "core/analysis/compare/ItemMarks.h"
#include "core/analysis/compare/LikeRows.h"
#include "core/analysis/compare/SectionRows.h"
#include "core/model/Wording.h"

#include <QSet>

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

qsizetype flagEffectCount(const ComparedRow &row)
{
    return std::ranges::count(row.effects, ComparedRow::Kind::Flags, &ComparedRow::kind);
}

/// Those of the first build that differs.
QStringList changeTexts(const ComparedRow &row)
{
    QStringList changes;
    for (const MarkedItem &item : changedItems(*std::ranges::find_if(row.cells, &ComparedCell::differs)))
        changes.append(markedText(item));
    return changes;
}

/// "the flags of 12 targets (+[-g] -[-O3])", with the changes that all have, unless the cause's own row shows them.
QString flagEffectsText(const ComparedRow &cause)
{
    constexpr qsizetype mostItems = 4;
    const QString targets =
        counted(flagEffectCount(cause), tr("the flags of %1 target"), tr("the flags of %1 targets"));
    QStringList changes = changeTexts(*std::ranges::find(cause.effects, ComparedRow::Kind::Flags, &ComparedRow::kind));
    for (const ComparedRow &effect : cause.effects) {
        const QStringList own = effect.kind == ComparedRow::Kind::Flags ? changeTexts(effect) : changes;
        const QSet<QString> known(own.begin(), own.end());
        changes.removeIf([&known](const QString &change) { return !known.contains(change); });
    }
    if (changes.isEmpty() || changes == changeTexts(cause))
        return targets;
    if (changes.size() > mostItems)
        changes = changes.first(mostItems) << u"…"_s;
    return tr("%1 (%2)").arg(targets, changes.join(u' '));
}

/// "2 slower, 1 faster", of the targets in one build or in any.
QString paceTally(const QList<ComparedRow> &rows, std::optional<qsizetype> build)
{
    QStringList parts;
    for (const auto change : {ComparedCell::Change::Slower, ComparedCell::Change::Faster}) {
        const auto count = std::ranges::count_if(rows, [&](const ComparedRow &row) {
            const QList<ComparedCell> cells = build ? row.cells.mid(*build, 1) : row.cells;
            return row.subject.kind == Subject::Kind::Node
                   && std::ranges::count(cells, change, &ComparedCell::change) > 0;
        });
        if (count > 0)
            parts.append(grouped(count) + u' ' + ComparedCell{.change = change}.remark());
    }
    return parts.isEmpty() ? tr("about the same") : parts.join(u", ");
}

QString differencesText(qsizetype count)
{
    return count == 0 ? tr("no differences") : counted(count, tr("%1 difference"), tr("%1 differences"));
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
        return tr("Options");
    case CompareSection::Binaries:
        return tr("Binaries");
    case CompareSection::Flags:
        return tr("Compile flags");
    case CompareSection::Time:
        return tr("Build time");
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
    switch (change) {
    case Change::Newer:
        return tr("newer");
    case Change::Older:
        return tr("older");
    case Change::Reordered:
        return tr("reordered");
    case Change::Slower:
        return tr("slower");
    case Change::Faster:
        return tr("faster");
    default:
        return {};
    }
}

bool ComparedRow::differs() const
{
    return std::ranges::any_of(cells, &ComparedCell::differs);
}

bool ComparedRow::hasChange() const
{
    return std::ranges::any_of(cells,
                               [](const ComparedCell &cell) { return cell.change != ComparedCell::Change::None; });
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
    const bool sumsUpFlags = kind != Kind::Group && flagEffectCount(*this) > 0;
    if (sumsUpFlags)
        titles.append(flagEffectsText(*this));
    for (const ComparedRow &effect : effects) {
        if (!sumsUpFlags || effect.kind != Kind::Flags)
            titles.append(effect.title);
    }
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
    return differenceCount() <= aScreenful
           && std::ranges::none_of(rows, [](const ComparedRow &row) { return flagEffectCount(row) > 1; });
}

QString Comparison::sectionTally(CompareSection section, qsizetype build) const
{
    const auto isKnown = [=](const ComparedRow &row) {
        return row.section == section && row.cells.at(build).isKnown();
    };
    if (differenceCount(section, build) == 0 && std::ranges::none_of(rows, isKnown))
        return tr("unknown");
    return section == CompareSection::Time ? paceTally(rows, build) : differencesText(differenceCount(section, build));
}

QString Comparison::sectionHeading(CompareSection section) const
{
    if (section == CompareSection::Time)
        return tr("%1 · %2 (never a difference)").arg(sectionTitle(section), paceTally(rows, {}));
    qsizetype folded = 0;
    for (const ComparedRow &row : rows)
        folded += row.section == section && row.kind != ComparedRow::Kind::Group ? row.effects.size() : 0;
    const QString heading =
        tr("%1 · %2").arg(sectionTitle(section), differencesText(differenceCount(section) - folded));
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
    for (const auto rowsOf : {toolchainRows, findingRows, variableRows, loggedRows, packageRows, targetRows, flagRows,
                              binaryRows, timeRows})
        rows += rowsOf(compared);
    if (!options.allRows)
        rows.removeIf([](const ComparedRow &row) { return !row.hasChange(); });

    foldUnderCauses(comparison);
    comparison.summaries = summariesOf(comparison);
    comparison.fixes = borrowedFixes(comparison);
    groupLikeRows(comparison);
    return comparison;
}

} // namespace buildscope
