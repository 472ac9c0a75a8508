#include "core/diagnose/RuleFamilies.h"

#include "core/knowledge/Installations.h"
#include "core/knowledge/Sentences.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <algorithm>
#include <functional>

namespace buildscope::rules {
namespace {

/// A wrapper can be the plain compiler, a launcher the batch system's, and a library one that MPI depends on.
bool isOfMpiItself(const ToolPart &part)
{
    return isAbsolutePath(part.path)
           && (!part.vendor.isEmpty() || startsWithAny(baseName(part.path), {u"mpi", u"libmpi"}));
}

bool areDifferentMpis(const ToolPart &first, const ToolPart &second, const RunContext &context)
{
    const QString a = context.realPath(first.path);
    const QString b = context.realPath(second.path);
    const bool areNamed = !first.vendor.isEmpty() && !second.vendor.isEmpty();
    if ((areNamed && first.vendor != second.vendor) || context.isInConda(a) != context.isInConda(b))
        return true;
    // One installation can have several spellings, and Microsoft's keeps its launcher apart from its libraries.
    return !areNamed && a.startsWith(u'/') && installPrefix(a) != installPrefix(b);
}

Diagnosis &adviseOneMpi(Diagnosis &diagnosis, const QString &path)
{
    const QString bin = (path.isEmpty() ? u"/usr"_s : installPrefix(path)) + u"/bin/"_s;
    const QString suffix = baseName(path).startsWith(u"mpi")
                               ? baseName(path).section(u'.', 1, 1, QString::SectionIncludeLeadingSep)
                               : QString();
    return diagnosis.aboutPackage(u"MPI"_s)
        .advise(
            tr("Set MPI_C_COMPILER, MPI_CXX_COMPILER and MPIEXEC_EXECUTABLE from one installation, and keep the other "
               "off PATH."))
        .set(u"MPI_C_COMPILER"_s, bin + u"mpicc"_s + suffix)
        .set(u"MPI_CXX_COMPILER"_s, bin + u"mpicxx"_s + suffix)
        .set(u"MPIEXEC_EXECUTABLE"_s, bin + u"mpiexec"_s + suffix)
        .afresh();
}

/// The parts that were found, and the wrappers that the cache holds although their test failed.
QList<ToolPart> mpiParts(const RunContext &context)
{
    QList<ToolPart> parts = context.tool(u"mpi").parts;
    for (const QString &name : {u"MPI_C_COMPILER"_s, u"MPI_CXX_COMPILER"_s, u"MPIEXEC_EXECUTABLE"_s}) {
        if (const Variable *wrapper = context.setting(name);
            wrapper && std::ranges::count(parts, name, &ToolPart::name) == 0)
            parts.append({.name = name, .path = wrapper->value, .origin = wrapper->origin});
    }
    parts.removeIf(std::not_fn(isOfMpiItself));
    return parts;
}

Explanation findTwoMpis(const RunContext &context)
{
    constexpr qsizetype mostParts = 40;
    const QList<ToolPart> parts = mpiParts(context).mid(0, mostParts);
    for (const ToolPart &first : parts) {
        const auto second =
            std::ranges::find_if(parts, [&](const ToolPart &part) { return areDifferentMpis(first, part, context); });
        if (second == parts.end())
            continue;
        const bool areNamed = !first.vendor.isEmpty() && !second->vendor.isEmpty() && first.vendor != second->vendor;
        Diagnosis mixed(context,
                        areNamed ? tr("%1 and %2 are mixed in one build").arg(first.vendor, second->vendor)
                                 : tr("Two MPI installations are mixed in one build"),
                        Severity::Warning);
        mixed.because(tr("CMake has taken %1 and %2.").arg(describe(first), describe(*second)))
            .because(tr("Implementations such as MPICH and Open MPI do not work together: the program fails to link, "
                        "or every process runs as rank 0."))
            .guessed(!areNamed)
            .seenAt({first.origin, second->origin})
            .aboutVariable(first.name)
            .aboutVariable(second->name);
        return adviseOneMpi(mixed, context.isInConda(first.path) ? second->path : first.path);
    }
    return {};
}

/// The log names a wrapper only if the project prints it.
QList<ToolPart> mpiPathsInLog(const RunContext &context)
{
    QList<ToolPart> parts;
    for (const LocatedText &line : context.statements()) {
        for (const QString &path : line.text.contains(u"mpi") ? pathsIn(line.text) : QStringList())
            parts.append({.path = path, .origin = line.origin});
    }
    parts.removeIf(std::not_fn(isOfMpiItself));
    return parts;
}

Explanation findFailedCondaWrapper(const RunContext &context, const LoggedPackage &failed)
{
    const QList<ToolPart> parts = mpiParts(context) + mpiPathsInLog(context);
    const auto conda = std::ranges::find_if(parts, [&](const ToolPart &part) { return context.isInConda(part.path); });
    if (conda == parts.end() || context.isInConda(context.hostCompiler().path))
        return {};
    Diagnosis mixed(context, tr("conda's MPI does not work with this build's compiler"), Severity::Warning);
    mixed
        .because(
            tr("%1 belongs to a conda environment, whose wrappers and libraries are made for conda's own compilers.")
                .arg(conda->path))
        .because(tr("The compiler is %1."), context.hostCompiler().path)
        .seenAt({failed.origin, conda->origin});
    return adviseOneMpi(mixed, {});
}

} // namespace

Diagnoses inspectMpi(const RunContext &context)
{
    if (context.tool(u"mpi").state == Presence::Off)
        return {};
    Explanation mixed = findTwoMpis(context);
    const auto failed = std::ranges::find_if(context.run().packages, [](const LoggedPackage &package) {
        return package.name.startsWith(u"MPI") && !package.missing.filter(u"_WORKS"_s).isEmpty();
    });
    if (failed == context.run().packages.end())
        return diagnosesOf(mixed);
    if (!mixed)
        mixed = findFailedCondaWrapper(context, *failed);
    if (mixed)
        mixed->because(tr("MPI's test program did not build, so CMake misses %1.").arg(listed(failed->missing)))
            .seenAt(failed->origin);
    return diagnosesOf(mixed);
}

} // namespace buildscope::rules
