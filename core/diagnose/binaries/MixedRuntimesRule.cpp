#include "core/diagnose/binaries/BinaryRules.h"
#include "core/diagnose/binaries/LoadCase.h"
#include "core/knowledge/binaries/RuntimeLibraries.h"
#include "core/model/Wording.h"

#include <QMap>

namespace buildscope::rules {
namespace {

struct RuntimeFamily {
    QString rule;
    QString title;
    QString harm;
    QString advice;
};

RuntimeFamily describeFamily(const QString &family)
{
    if (family == u"cuda") {
        return {
            u"cuda-mixed-toolkits"_s, tr("%1 loads two CUDA runtimes: %2"),
            tr("Its parts were built with different toolkits. Each runtime keeps its own state and its own kernels."),
            tr("Take builds of these libraries that are for one CUDA version, and build with that toolkit.")};
    }
    if (family == u"mpi") {
        return {u"mpi-mixed"_s, tr("%1 loads two MPI libraries: %2"),
                tr("Both define the same functions with different types, so one part calls the other's MPI."),
                tr("Build all of these with one MPI, or take the packages that are made for it.")};
    }
    return {u"openmp-mixed"_s, tr("%1 loads two OpenMP runtimes: %2"),
            tr("Each may start a pool of threads of its own, which can be slow, hang, or stop with “OMP: Error #15”."),
            tr("Build all of these with one compiler's OpenMP, or take their builds without OpenMP.")};
}

Diagnosis diagnoseMixed(const LoadCase &load, const QString &id, const QList<const LibrarySearch *> &runtimes,
                        const QStringList &names)
{
    const RuntimeFamily family = describeFamily(id);
    Diagnosis mixed = load.diagnosis(family.title.arg(load.root().name(), listed(names)), Severity::Warning);
    for (const LibrarySearch *runtime : runtimes) {
        mixed.because(tr("%1 needs %2.").arg(load.binaries.file(runtime->neededBy).name(), runtime->path()))
            .seenAt(runtime->origin)
            .aboutNodes({runtime->linkedNode})
            .at(load.root().target, runtime->linkedAt);
    }
    return mixed.underRule(family.rule).keyed(names).because(family.harm).advise(family.advice);
}

QList<LoadTrouble> mixedRuntimesOf(const LoadCase &load)
{
    QMap<QString, QList<const LibrarySearch *>> byFamily;
    for (const int index : load.artifact.searches) {
        const LibrarySearch &search = load.binaries.searches.at(index);
        if (const QString family = runtimeFamilyOf(search.name);
            search.isFound() && !family.isEmpty() && family != u"driver")
            byFamily[family].append(&search);
    }
    QList<LoadTrouble> troubles;
    for (auto entry = byFamily.cbegin(); entry != byFamily.cend(); ++entry) {
        QStringList names;
        for (const LibrarySearch *runtime : entry.value())
            names.append(runtime->name);
        names.sort();
        if (names.size() > 1) {
            troubles.append(
                {names.join(u' '), load.artifact.origin, [&load, id = entry.key(), runtimes = entry.value(), names] {
                     return diagnoseMixed(load, id, runtimes, names);
                 }});
        }
    }
    return troubles;
}

} // namespace

Diagnoses inspectMixedRuntimes(const RunContext &context)
{
    return diagnoseEachBinary(context, mixedRuntimesOf);
}

} // namespace buildscope::rules
