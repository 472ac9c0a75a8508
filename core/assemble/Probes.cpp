#include "core/assemble/Probes.h"

#include "core/model/CMakeValue.h"
#include "core/readers/ConfigureLogReader.h"
#include "core/readers/ProbeLogReader.h"

#include <QHash>

namespace buildscope {
namespace {

/// CMake appends to its records, so a probe that ran again is there twice.
QList<Probe> latestOfEach(const QList<Probe> &tries)
{
    QList<Probe> probes;
    QHash<std::pair<QString, QString>, qsizetype> indexes;
    for (const Probe &probe : tries) {
        const std::pair key(probe.description, probe.variable);
        if (const qsizetype known = indexes.value(key, -1); known >= 0) {
            probes[known] = probe;
        } else {
            indexes.insert(key, probes.size());
            probes.append(probe);
        }
    }
    return probes;
}

/// Failures and successes went to two files, with no order between them. A failure is usually followed by a cure, so
/// the success counts unless the cache denies it.
QList<Probe> fromOldLogs(const Build &build, const Sources &sources)
{
    QList<Probe> failures;
    QList<Probe> successes;
    for (const SourceText &text : sources.ofKind(SourceKind::ProbeLog)) {
        for (const Probe &probe : readProbeLog(text)) {
            const Variable *result = build.variables.find(probe.variable);
            if (!result || probe.passed != isOff(result->value))
                (probe.passed ? successes : failures).append(probe);
        }
    }
    return failures + successes;
}

} // namespace

void addProbes(Build &build, Sources &sources)
{
    // A tree that has both kinds of record was taken over by a newer CMake.
    if (!sources.open(u"CMakeFiles/CMakeConfigureLog.yaml"_s, SourceKind::ConfigureYaml)) {
        sources.open(u"CMakeFiles/CMakeError.log"_s, SourceKind::ProbeLog);
        sources.open(u"CMakeFiles/CMakeOutput.log"_s, SourceKind::ProbeLog);
    }
    QList<Probe> tries = fromOldLogs(build, sources);
    for (const SourceText &text : sources.ofKind(SourceKind::ConfigureYaml)) {
        const Parsed<QList<Probe>> log = readConfigureLog(text);
        tries += log.value;
        sources.report(log.issues);
    }
    build.probes = latestOfEach(tries);
}

} // namespace buildscope
