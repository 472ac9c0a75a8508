#include "core/analysis/time/Impact.h"

#include "core/analysis/time/RunLayout.h"
#include "core/model/ForeignPath.h"
#include "core/model/Sorting.h"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

namespace buildscope {
namespace {

template <class Visit>
void forEachRead(const BuildTime &time, Visit visit)
{
    for (StepId step = 0; step < time.steps.size(); ++step) {
        for (const PathId file : time.steps.at(step).inputs)
            visit(step, file);
        for (const PathId file : time.steps.at(step).headers)
            visit(step, file);
    }
}

/// The headers in the source and build folders. Nobody changes those of the system.
QList<PathId> projectHeaders(const BuildTime &time)
{
    QList<bool> isHeader(time.paths.size());
    for (const Step &step : time.steps) {
        for (const PathId file : step.headers)
            isHeader[file] = isHeader.at(file) || file != step.source;
    }
    QList<PathId> headers;
    for (PathId file = 0; file < time.paths.size(); ++file) {
        if (isHeader.at(file) && (time.sourceFolder.isEmpty() || !isAbsolutePath(time.shortPath(file))))
            headers.append(file);
    }
    return headers;
}

} // namespace

ImpactIndex::ImpactIndex(const BuildTime &time)
    : m_time(time)
    , m_order(time)
    , m_isDefault(m_order.builtByDefault())
    , m_firstReader(time.paths.size() + 1)
{
    qsizetype *const first = m_firstReader.data();
    forEachRead(time, [first](StepId, PathId file) { ++first[file]; });
    std::partial_sum(m_firstReader.cbegin(), m_firstReader.cend(), first);
    m_readers.resize(m_firstReader.constLast());
    forEachRead(time, [first, all = m_readers.data()](StepId step, PathId file) { all[--first[file]] = step; });
    if (const int run = mainRun(time); run >= 0)
        m_jobs = layOutRun(time, run).jobs();
}

std::span<const StepId> ImpactIndex::readers(PathId file) const
{
    return {m_readers.constData() + m_firstReader.at(file), m_readers.constData() + m_firstReader.at(file + 1)};
}

bool ImpactIndex::knows(PathId file) const
{
    return !readers(file).empty() || m_order.producer(file) >= 0;
}

Rebuild ImpactIndex::rebuildAfter(const QList<PathId> &changed) const
{
    QList<bool> isDirty(m_time.steps.size());
    for (QList<PathId> files = changed; !files.isEmpty();) {
        for (const StepId step : readers(files.takeLast())) {
            if (!std::exchange(isDirty[step], true) && m_time.steps.at(step).kind != StepKind::Configure)
                files += m_time.steps.at(step).outputs;
        }
    }
    Rebuild rebuild;
    for (StepId step = 0; step < isDirty.size(); ++step) {
        if (!isDirty.at(step))
            continue;
        const StepKind kind = m_time.steps.at(step).kind;
        if (kind == StepKind::Configure) {
            rebuild.configureStep = step;
        } else if (kind != StepKind::Phony && m_isDefault.at(step)) {
            rebuild.steps.append(step);
            rebuild.work += m_time.duration(step);
            rebuild.untimedSteps += !m_time.latest(step);
        } else if (kind == StepKind::Compile || kind == StepKind::Link) {
            rebuild.optionalSteps.append(step);
        }
    }
    return rebuild;
}

Milliseconds ImpactIndex::wallTime(const Rebuild &rebuild) const
{
    QList<Milliseconds> durations(m_time.steps.size(), didNotRun);
    for (const StepId step : rebuild.steps)
        durations[step] = m_time.duration(step);
    return std::max(m_order.criticalPath(durations).duration, rebuild.work / m_jobs);
}

int ImpactIndex::stepsWithoutHeaders() const
{
    int count = 0;
    for (StepId id = 0; id < m_time.steps.size(); ++id) {
        const Step &step = m_time.steps.at(id);
        count += step.kind == StepKind::Compile && m_isDefault.at(id) && !step.knowsHeaders;
    }
    return count;
}

QList<PathId> ImpactIndex::codeFilesNamed(const QString &text) const
{
    QList<PathId> files;
    for (PathId file = 0; file < m_time.paths.size(); ++file) {
        const StepId producer = m_order.producer(file);
        const bool isCode = producer < 0 || m_time.steps.at(producer).kind == StepKind::Custom;
        if (isCode && !readers(file).empty() && m_time.shortPath(file).contains(text, Qt::CaseInsensitive))
            files.append(file);
    }
    return files;
}

QList<FileCost> ImpactIndex::costliestFiles(qsizetype most, const QString &text, const Progress &progress) const
{
    // Following every file through all the links is too slow for a large build. So the files are first ranked by the
    // steps that read them, and a generous number of the first are then followed.
    constexpr qsizetype spare = 100;
    const auto files = sortedBy(text.isEmpty() ? projectHeaders(m_time) : codeFilesNamed(text), [this](PathId file) {
        Milliseconds direct = 0;
        for (const StepId step : readers(file))
            direct += m_isDefault.at(step) ? m_time.duration(step) + 1 : 0;
        return -direct;
    });
    QList<FileCost> costs;
    for (const PathId file : files.mid(0, most + spare)) {
        progress.stopIfCancelled();
        costs.append({file, rebuildAfter({file})});
    }
    costs = sortedBy(costs, [this](const FileCost &cost) {
        return std::tuple(-cost.rebuild.work, -cost.rebuild.steps.size(), m_time.paths.at(cost.file));
    });
    return costs.mid(0, most);
}

} // namespace buildscope
