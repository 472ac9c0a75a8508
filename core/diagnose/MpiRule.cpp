#include "core/diagnose/RuleFamilies.h"

#include "core/diagnose/Installations.h"
#include "core/diagnose/Phrases.h"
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

bool areDifferentMpis(const ToolPart &first, const ToolPart &second, const Scene &scene)
{
    const QString a = scene.realPath(first.path);
    const QString b = scene.realPath(second.path);
    const bool areNamed = !first.vendor.isEmpty() && !second.vendor.isEmpty();
    if ((areNamed && first.vendor != second.vendor) || isInConda(a) != isInConda(b))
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
        .fix(tr("Set MPI_C_COMPILER, MPI_CXX_COMPILER and MPIEXEC_EXECUTABLE from one installation, and keep the other "
                "off PATH."))
        .configureAfresh({{u"MPI_C_COMPILER"_s, bin + u"mpicc"_s + suffix},
                          {u"MPI_CXX_COMPILER"_s, bin + u"mpicxx"_s + suffix},
                          {u"MPIEXEC_EXECUTABLE"_s, bin + u"mpiexec"_s + suffix}});
}

/// The parts that were found, and the wrappers that the cache holds although their test failed.
QList<ToolPart> mpiParts(const Scene &scene)
{
    QList<ToolPart> parts = scene.tool(u"mpi").parts;
    for (const QString &name : {u"MPI_C_COMPILER"_s, u"MPI_CXX_COMPILER"_s, u"MPIEXEC_EXECUTABLE"_s}) {
        if (const Variable *wrapper = scene.setting(name);
            wrapper && std::ranges::count(parts, name, &ToolPart::name) == 0)
            parts.append({.name = name, .path = wrapper->value, .origin = wrapper->origin});
    }
    parts.removeIf(std::not_fn(isOfMpiItself));
    return parts;
}

Explanation findTwoMpis(const Scene &scene)
{
    constexpr qsizetype mostParts = 40;
    const QList<ToolPart> parts = mpiParts(scene).mid(0, mostParts);
    for (const ToolPart &first : parts) {
        const auto second =
            std::ranges::find_if(parts, [&](const ToolPart &part) { return areDifferentMpis(first, part, scene); });
        if (second == parts.end())
            continue;
        const bool areNamed = !first.vendor.isEmpty() && !second->vendor.isEmpty() && first.vendor != second->vendor;
        Diagnosis mixed(scene,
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
        return adviseOneMpi(mixed, isInConda(first.path) ? second->path : first.path);
    }
    return {};
}

/// The log names a wrapper only if the project prints it.
QList<ToolPart> mpiPathsInLog(const Scene &scene)
{
    QList<ToolPart> parts;
    for (const LocatedText &line : scene.statements()) {
        for (const QString &path : line.text.contains(u"mpi") ? pathsIn(line.text) : QStringList())
            parts.append({.path = path, .origin = line.origin});
    }
    parts.removeIf(std::not_fn(isOfMpiItself));
    return parts;
}

Explanation findFailedCondaWrapper(const Scene &scene, const LoggedPackage &failed)
{
    const QList<ToolPart> parts = mpiParts(scene) + mpiPathsInLog(scene);
    const auto conda = std::ranges::find_if(parts, isInConda, &ToolPart::path);
    if (conda == parts.end() || isInConda(scene.hostCompiler().path))
        return {};
    Diagnosis mixed(scene, tr("conda's MPI does not work with this build's compiler"), Severity::Warning);
    mixed
        .because(
            tr("%1 belongs to a conda environment, whose wrappers and libraries are made for conda's own compilers.")
                .arg(conda->path))
        .because(tr("The compiler is %1."), scene.hostCompiler().path)
        .seenAt({failed.origin, conda->origin});
    return adviseOneMpi(mixed, {});
}

} // namespace

Diagnoses inspectMpi(const Scene &scene)
{
    if (scene.tool(u"mpi").state == Presence::Off)
        return {};
    Explanation mixed = findTwoMpis(scene);
    const auto failed = std::ranges::find_if(scene.run().packages, [](const LoggedPackage &package) {
        return package.name.startsWith(u"MPI") && !package.missing.filter(u"_WORKS"_s).isEmpty();
    });
    if (failed == scene.run().packages.end())
        return diagnosesOf(mixed);
    if (!mixed)
        mixed = findFailedCondaWrapper(scene, *failed);
    if (mixed)
        mixed->because(tr("MPI's test program did not build, so CMake misses %1.").arg(listed(failed->missing)))
            .seenAt(failed->origin);
    return diagnosesOf(mixed);
}

} // namespace buildscope::rules
