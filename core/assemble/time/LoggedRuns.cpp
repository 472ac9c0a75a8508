#include "core/assemble/time/LoggedRuns.h"

#include <QSet>

#include <algorithm>
#include <map>

namespace buildscope {
namespace {

// The log does not mark where a run begins, and each reconfigure shuffles its lines. But an entry has both a time of
// day and a time since its run began, and their difference tells when that was. Compilers and linkers write their
// output last, so their estimates agree closely, and two runs never overlap. A custom command may write its output at
// any time or not at all, so it is placed afterwards.

/// File times are coarser than Ninja's clock.
constexpr Milliseconds clockSlack = 20;
/// How late Ninja may be in noticing that a command has ended, on a machine that is busy.
constexpr Milliseconds noticeSlack = 250;

class RunFinder
{
public:
    explicit RunFinder(const NinjaLog &log)
        : m_log(log)
        , m_runs{QList<int>(log.entries.size(), -1), {}}
    {
    }

    void placeReliable(const QList<bool> &isCustom)
    {
        QList<std::pair<Milliseconds, qsizetype>> estimates;
        for (qsizetype index = 0; index < m_log.entries.size(); ++index) {
            const NinjaLogEntry &entry = m_log.entries.at(index);
            if (entry.modified > 0 && !isCustom.at(index))
                estimates.append({entry.modified - (m_log.version > 5 ? entry.start : entry.end), index});
        }
        std::ranges::sort(estimates);
        Milliseconds runEnd = 0;
        qsizetype first = 0;
        for (qsizetype at = 0; at < estimates.size(); ++at) {
            const auto [estimate, index] = estimates.at(at);
            if (at > 0 && estimate > runEnd - clockSlack && estimate > estimates.at(at - 1).first + clockSlack) {
                addRun(estimates.sliced(first, at - first));
                first = at;
            }
            runEnd = std::max(runEnd, estimate + m_log.entries.at(index).end);
        }
        if (!estimates.isEmpty())
            addRun(estimates.sliced(first));
    }

    void placeOthers()
    {
        for (qsizetype index = 0; index < m_log.entries.size(); ++index) {
            if (m_runs.runByEntry.at(index) >= 0)
                continue;
            const int run = runFor(index);
            m_runs.runByEntry[index] = run;
            m_placed.insert({run, m_log.entries.at(index).outputs.first()});
        }
    }

    LoggedRuns result() && { return std::move(m_runs); }

private:
    int newRun(std::optional<Milliseconds> began)
    {
        const auto run = static_cast<int>(m_runs.began.size());
        m_runs.began.append(began);
        if (began)
            m_runByBeginning[*began] = run;
        return run;
    }

    void addRun(const QList<std::pair<Milliseconds, qsizetype>> &estimates)
    {
        const int run = newRun(estimates.at(estimates.size() / 2).first);
        for (const auto &[estimate, index] : estimates)
            m_runs.runByEntry[index] = run;
    }

    /// The last run that can have begun so that the entry's time of day falls between its start and its end.
    int runFitting(const NinjaLogEntry &entry) const
    {
        auto run = m_runByBeginning.upper_bound(entry.modified - entry.start + clockSlack);
        if (entry.modified == 0 || run == m_runByBeginning.begin())
            return -1;
        return (--run)->first >= entry.modified - entry.end - noticeSlack ? run->second : -1;
    }

    /// Until the log is shuffled, the lines of one run stand together in the order of their ends.
    int runOfNeighbour(qsizetype index, qsizetype side) const
    {
        const qsizetype other = index + side;
        if (other < 0 || other >= m_log.entries.size())
            return -1;
        const NinjaLogEntry &entry = m_log.entries.at(index);
        const int run = m_runs.runByEntry.at(other);
        // A command can leave its output with an old time, but not with one from after its own end.
        const std::optional<Milliseconds> began = m_runs.began.value(run);
        const bool isLater = began && entry.modified > *began + entry.end + noticeSlack;
        return !isLater && (m_log.entries.at(other).end - entry.end) * side >= 0 ? run : -1;
    }

    int runFor(qsizetype index)
    {
        const NinjaLogEntry &entry = m_log.entries.at(index);
        const int newest = entry.modified == 0 ? static_cast<int>(m_runs.began.size()) - 1 : -1;
        for (const int run : {runFitting(entry), runOfNeighbour(index, -1), runOfNeighbour(index, 1), newest}) {
            if (run >= 0 && !m_placed.contains({run, entry.outputs.first()}))
                return run;
        }
        return newRun(entry.modified == 0 ? std::nullopt : std::optional(entry.modified - entry.end));
    }

    const NinjaLog &m_log;
    LoggedRuns m_runs;
    std::map<Milliseconds, int> m_runByBeginning;
    QSet<std::pair<int, PathId>> m_placed; ///< No run makes the same output twice.
};

} // namespace

LoggedRuns findLoggedRuns(const NinjaLog &log, const QList<bool> &isCustom)
{
    RunFinder finder(log);
    finder.placeReliable(isCustom);
    finder.placeOthers();
    return std::move(finder).result();
}

} // namespace buildscope
