#include "core/analysis/compare/ComparisonSummary.h"

#include "core/analysis/StoppedConfigure.h"
#include "core/analysis/compare/SectionRows.h"
#include "core/knowledge/FileNames.h"
#include "core/model/Wording.h"

#include <algorithm>
#include <functional>
#include <vector>

namespace buildscope {
namespace {

using Kind = ComparedRow::Kind;
using State = ComparedCell::State;

constexpr qsizetype mostNamed = 3;
constexpr qsizetype longestValue = 32;

/// A row in which one build differs from the baseline.
struct Departure {
    const ComparedRow &row;
    const ComparedCell &before;
    const ComparedCell &after;
    qsizetype count; ///< Of differences, with its effects.

    bool came() const { return !before.isPresent() && after.isPresent(); }
    bool went() const { return before.isPresent() && !after.isPresent(); }
    bool changed() const { return before.isPresent() && after.isPresent(); }
    bool isAspect() const { return row.kind == Kind::Tool ? row.name.contains(u'.') : row.name != row.subject.name; }
    QString withValues() const { return tr("%1 (%2 → %3)").arg(row.title, before.text(), after.text()); }
};

/// Writes what one build does differently as predicates: "lost CUDA 12.4", "sets USE_MPI=ON".
class SummaryWriter
{
public:
    SummaryWriter(const Comparison &comparison, qsizetype build);

    QString text();

private:
    template <class Test, class Name>
    QStringList pick(CompareSection section, Test test, Name name) const
    {
        QStringList names;
        for (const Departure &departure : m_departures) {
            if (departure.row.section == section && std::invoke(test, departure))
                names.append(name(departure));
        }
        return names;
    }

    void say(const QString &predicate, const QStringList &names, qsizetype most = mostNamed);
    QString shareOf(qsizetype count) const;
    QString slowerTargets() const;
    void addFailure();
    void addBinaries();
    void addFlags();
    void addToolsThatCameOrWent();
    void addChangedTools();
    void addOptions();
    void addWarnings();
    void addPackagesAndTargets();

    const Comparison &m_comparison;
    qsizetype m_build;
    std::vector<Departure> m_departures;
    qsizetype m_total = 0;
    QStringList m_predicates;
};

QString titleOf(const Departure &departure)
{
    return departure.row.title;
}

/// "CUDA 12.4" and "MPI (Open MPI)", but only "cuDNN" where no more is known than that it was found.
QString withVersion(const QString &title, const ComparedCell &cell)
{
    if (cell.value.compare(tr("found"), Qt::CaseInsensitive) == 0)
        return title;
    return (cell.value.at(0).isDigit() ? tr("%1 %2") : tr("%1 (%2)")).arg(title, cell.value);
}

SummaryWriter::SummaryWriter(const Comparison &comparison, qsizetype build)
    : m_comparison(comparison)
    , m_build(build)
{
    for (const ComparedRow &row : comparison.rows) {
        if (row.cells.at(build).differs() && row.cells.first().isKnown()) {
            m_departures.push_back({row, row.cells.first(), row.cells.at(build), row.differenceCount(build)});
            m_total += m_departures.back().count;
        }
    }
}

void SummaryWriter::say(const QString &predicate, const QStringList &names, qsizetype most)
{
    if (!names.isEmpty())
        m_predicates.append(predicate.arg(listed(names, most)));
}

/// Goes on from a cause, if that explains enough to be worth saying.
QString SummaryWriter::shareOf(qsizetype count) const
{
    constexpr qsizetype fewest = 4;
    if (count < fewest)
        return {};
    if (count == m_total)
        return tr(", which accounts for all %1 of its differences").arg(grouped(count));
    return tr(", which accounts for %1 of its %2 differences").arg(grouped(count), grouped(m_total));
}

void SummaryWriter::addFailure()
{
    const auto isNewError = [](const Departure &each) { return each.after.value == toString(Severity::Error); };
    const auto wasError = [](const Departure &each) { return each.before.value == toString(Severity::Error); };
    const QStringList gained = pick(CompareSection::Findings, isNewError, titleOf);
    const QStringList lost = pick(CompareSection::Findings, wasError, titleOf);
    const bool succeeds = m_comparison.builds.at(m_build)->build.outcome == Outcome::Succeeded;
    if (!gained.isEmpty())
        m_predicates.append(tr("has an error: “%1”").arg(gained.first()));
    else if (!lost.isEmpty())
        m_predicates.append((succeeds ? tr("succeeds, without the error “%1”") : tr("shows no sign of the error “%1”"))
                                .arg(lost.first()));
}

/// Why it starts here and not there.
void SummaryWriter::addBinaries()
{
    const auto isLoadResult = [](const Departure &each) { return each.row.rank == 0 && each.changed(); };
    const QStringList results = pick(CompareSection::Binaries, isLoadResult, [](const Departure &each) {
        return tr("%1, which %2").arg(each.row.title, each.after.value);
    });
    say(tr("has %1"), results, 1);
    if (!results.isEmpty())
        return;
    const auto isLibrary = [](const Departure &each) { return isLibraryFile(binaryAspect(each.row)); };
    QStringList loaders = pick(CompareSection::Binaries, isLibrary,
                               [](const Departure &each) { return each.row.name.section(u':', 0, 0); });
    loaders.removeDuplicates();
    say(tr("loads other libraries for %1"), loaders);
}

void SummaryWriter::addFlags()
{
    say(tr("compiles %1 differently"),
        pick(
            CompareSection::Flags,
            [](const Departure &each) { return !each.row.name.isEmpty() && !each.row.comesOrGoes(); },
            [](const Departure &each) { return each.row.name; }));
}

QString SummaryWriter::slowerTargets() const
{
    QStringList names;
    for (const ComparedRow &row : m_comparison.rows) {
        if (row.cells.at(m_build).change == ComparedCell::Change::Slower && row.subject.kind == Subject::Kind::Node)
            names.append(tr("%1 (%2 → %3)").arg(row.title, row.reference().value, row.cells.at(m_build).value));
    }
    return listed(names, 2);
}

void SummaryWriter::addToolsThatCameOrWent()
{
    QStringList gained;
    QStringList lost;
    qsizetype gainedCount = 0;
    qsizetype lostCount = 0;
    for (const Departure &tool : m_departures) {
        if (tool.row.kind != Kind::Tool || tool.isAspect())
            continue;
        if (tool.came()) {
            gained.append(withVersion(tool.row.title, tool.after));
            gainedCount += tool.count;
        } else if (tool.went()) {
            const bool hasVersion = tool.before.value.at(0).isDigit();
            const QString name = hasVersion ? withVersion(tool.row.title, tool.before) : tool.row.title;
            lost.append(tool.after.state == State::Absent ? name : tr("%1 (%2)").arg(name, tool.after.text()));
            lostCount += tool.count;
        }
    }
    if (isOtherProject(m_comparison, m_build)) {
        say(tr("uses %1"), gained);
        say(tr("does without %1"), lost);
        return;
    }
    say(tr("lost %1") + (lostCount >= gainedCount ? shareOf(lostCount) : QString()), lost);
    say(tr("gained %1") + (gainedCount > lostCount ? shareOf(gainedCount) : QString()), gained);
}

void SummaryWriter::addChangedTools()
{
    constexpr qsizetype mostTools = 4;
    const auto isSameAsCxx = [this](const Departure &c) {
        return std::ranges::any_of(
            m_departures, [&c](const Departure &other) { return other.row.name == u"cxx"_s + c.row.name.sliced(1); });
    };
    const auto isNews = [&](const Departure &tool) {
        return tool.changed() && !(tool.row.subject.name == u"c" && isSameAsCxx(tool));
    };
    say(tr("differs in %1"),
        pick(CompareSection::Toolchain, isNews,
             [](const Departure &tool) {
                 return tool.row.name.endsWith(u".path") ? tool.row.title : tool.withValues();
             }),
        mostTools);
}

void SummaryWriter::addOptions()
{
    // Options that only one build has are news while they are few. Many mean another version or a subproject.
    const auto isOneSided = [](const Departure &option) {
        return option.before.state == State::Absent || option.after.state == State::Absent;
    };
    const bool areFew = pick(CompareSection::Options, isOneSided, titleOf).size() <= mostNamed;
    const auto isSet = [&](const Departure &option) { return areFew || !isOneSided(option); };
    const auto isBuildType = [&](const Departure &option) {
        return option.row.name == u"CMAKE_BUILD_TYPE" && option.changed();
    };
    const auto isShort = [](const Departure &option) {
        return option.after.isPresent() && option.after.items.isEmpty() && option.after.value.size() <= longestValue
               && !option.after.value.contains(u'/') && option.row.subject.kind == Subject::Kind::Variable;
    };
    say(tr("is a %1"), pick(CompareSection::Options, isBuildType, [](const Departure &type) {
            return tr("%1 build, not %2").arg(type.after.value, type.before.value);
        }));
    // With the same toolchain, a lone option is the root of what is folded under it.
    const bool isRoot = pick(CompareSection::Options, isSet, titleOf).size() == 1
                        && m_departures.front().row.section == CompareSection::Options;
    say(tr("sets %1") + (isRoot ? shareOf(m_departures.front().count) : QString()),
        pick(
            CompareSection::Options,
            [&](const Departure &option) { return isSet(option) && isShort(option) && !isBuildType(option); },
            [](const Departure &option) { return option.row.name + u'=' + option.after.value; }));
    say(tr("changes %1"), pick(
                              CompareSection::Options,
                              [&](const Departure &option) { return isSet(option) && !isShort(option); }, titleOf));
}

void SummaryWriter::addWarnings()
{
    const auto isNewWarning = [](const Departure &finding) {
        return finding.came() && finding.after.value == toString(Severity::Warning);
    };
    say(tr("has a warning: %1"),
        pick(CompareSection::Findings, isNewWarning,
             [](const Departure &finding) { return tr("“%1”").arg(finding.row.title); }),
        1);
}

void SummaryWriter::addPackagesAndTargets()
{
    const auto whole = [](bool (Departure::*test)() const) {
        return [test](const Departure &each) {
            return each.row.kind != Kind::Links && !each.isAspect() && !each.row.isMinor && (each.*test)();
        };
    };
    say(tr("also finds %1"), pick(CompareSection::Packages, whole(&Departure::came), [](const Departure &package) {
            return withVersion(package.row.title, package.after);
        }));
    say(tr("lacks %1"), pick(CompareSection::Packages, whole(&Departure::went), titleOf));
    say(tr("has another %1"),
        pick(CompareSection::Packages, whole(&Departure::changed), std::mem_fn(&Departure::withValues)));
    say(tr("also builds %1"), pick(CompareSection::Targets, whole(&Departure::came), titleOf));
    say(tr("does not build %1"), pick(CompareSection::Targets, whole(&Departure::went), titleOf));
    say(tr("links %1 differently"),
        pick(
            CompareSection::Targets, [](const Departure &each) { return each.row.kind == Kind::Links; },
            [](const Departure &links) { return links.row.name; }));
}

QString SummaryWriter::text()
{
    const qsizetype mostSentences = m_comparison.builds.size() > 3 ? 3 : 5;
    const Build &baseline = m_comparison.builds.first()->build;
    const Build &build = m_comparison.builds.at(m_build)->build;
    const QString &baselineLabel = m_comparison.labels.first();
    const bool isKin = !isOtherProject(m_comparison, m_build);
    if (!isKin)
        m_predicates.append(tr("is a different project: %1, not %2").arg(build.name, baseline.name));
    if (m_total == 0) {
        m_predicates.append((baseline.hasCache && build.hasCache ? tr("does not differ from %1")
                                                                 : tr("does not differ from %1 in what both record"))
                                .arg(baselineLabel));
    }
    addFailure();
    addToolsThatCameOrWent();
    addChangedTools();
    addOptions();
    addBinaries();
    if (isKin) {
        addWarnings();
        addPackagesAndTargets();
        addFlags();
    }
    if (m_predicates.isEmpty()) {
        m_predicates.append(counted(m_total, tr("differs in %1 entry: %2"), tr("differs in %1 entries, first %2"))
                                .arg(m_departures.front().row.title));
    }
    QStringList predicates = m_predicates.mid(0, mostSentences);
    if (const QString slower = slowerTargets(); !slower.isEmpty())
        predicates.append(tr("takes longer to build %1").arg(slower));
    if (configureStopped(*m_comparison.builds.at(m_build)) && build.hasCache)
        predicates.append(tr("stopped configuring, so what comes after its error is unknown"));
    return predicates.join(tr(". It ")) + u'.';
}

} // namespace

QStringList summariesOf(const Comparison &comparison)
{
    QStringList summaries(1);
    for (qsizetype build = 1; build < comparison.builds.size(); ++build)
        summaries.append(SummaryWriter(comparison, build).text());
    return summaries;
}

} // namespace buildscope
