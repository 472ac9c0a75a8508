#include "core/assemble/toolchain/CardFacts.h"
#include "core/assemble/toolchain/Cards.h"
#include "core/assemble/toolchain/Switches.h"
#include "core/knowledge/FileNames.h"
#include "core/knowledge/PathSigns.h"
#include "core/model/CMakeValue.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <array>

namespace buildscope::toolchain {
namespace {

struct Binding {
    QStringView key;
    QStringView name;
};

constexpr std::array bindings{Binding{u"MPI_C", u"C"}, Binding{u"MPI_CXX", u"C++"},
                              Binding{u"MPI_FORTRAN", u"Fortran"}};

bool isMpiLibrary(const QString &stem)
{
    return isOneOf(stem, {u"mpi", u"impi", u"msmpi", u"mpicxx", u"mpifort"})
           || startsWithAny(stem, {u"mpi_", u"mpich", u"mpi::"});
}

/// The old FindMPI caches all that the wrapper passes, other packages' folders and libraries too.
Clue mpiItem(const Clue &list)
{
    const QStringList items = splitList(list.value);
    const QStringList named = items.filter(u"mpi"_s, Qt::CaseInsensitive);
    return {list.name, named.value(0, items.value(0)), list.origin};
}

void addLibraries(Tool &tool, const ToolchainIndex &index)
{
    for (const Setting &setting : index.settings()) {
        if (!setting.key.startsWith(u"MPI_") || !endsWithAny(setting.key, {u"_LIBRARY", u"_LIBRARIES"}))
            continue;
        if (const Clue library = mpiItem(setting); isMpiLibrary(libraryStem(library.value)))
            addPart(tool, Role::Library, library);
    }
    if (!tool.parts.isEmpty())
        return;
    for (const Binding &binding : bindings) {
        if (const Search search = index.search({binding.key}); search && isMpiLibrary(libraryStem(search.location)))
            addPart(tool, Role::Library, search.locationClue());
    }
}

void addParts(Tool &tool, const ToolchainIndex &index)
{
    addLibraries(tool, index);
    for (const Binding &binding : bindings) {
        const QString key = binding.key.toString();
        addPart(tool, Role::Wrapper, index.setting({key + u"_COMPILER"_s}));
        addPart(tool, Role::Headers,
                mpiItem(index.setting({key + u"_HEADER_DIR"_s, key + u"_F77_HEADER_DIR"_s, key + u"_INCLUDE_PATH"_s})));
    }
    addPart(tool, Role::Launcher, index.setting({u"MPIEXEC_EXECUTABLE", u"MPIEXEC", u"MPI_EXEC"}));
    keepLatestParts(tool, index);
    for (ToolPart &part : tool.parts) {
        const VendorSign sign = vendorInPath(u"mpi"_s, part.path);
        part.vendor = sign.vendor;
        if (!sign.sign.isEmpty())
            part.version = versionAfter(part.path, sign.sign);
    }
}

/// With mpicc as the compiler, a project needs no search.
Clue wrapperAsCompiler(const ToolchainIndex &index)
{
    for (const Tool &compiler : index.build().toolchain) {
        if (compiler.isCompiler() && baseName(compiler.path).startsWith(u"mpi"))
            return {{}, compiler.path, compiler.evidence.value(0)};
    }
    return {};
}

/// The implementation shows only in paths.
void takeImplementation(Tool &tool, const QList<Clue> &otherPaths)
{
    for (const ToolPart &part : QList(tool.parts)) {
        takeVendor(tool, {{}, part.vendor, part.origin}, Certainty::Inferred);
        if (part.vendor == tool.vendor)
            takeVersion(tool, {{}, part.version, part.origin}, Certainty::Inferred);
    }
    for (const Clue &path : otherPaths) {
        const VendorSign sign = vendorInPath(u"mpi"_s, path.value);
        takeVendor(tool, {{}, sign.vendor, path.origin}, Certainty::Inferred);
        if (!sign.sign.isEmpty() && sign.vendor == tool.vendor)
            guessVersion(tool, path, sign.sign);
    }
}

void addBindings(Tool &tool, const ToolchainIndex &index, const Search &search)
{
    Clue standard = search.versionClue();
    QList<Clue> languages;
    QList<Clue> failed;
    for (const Binding &binding : bindings) {
        const Search language = index.search({binding.key});
        if (language.origin.isValid())
            (language ? languages : failed).append({binding.name.toString(), {}, language.origin});
        standard = firstOf({standard, language.versionClue()});
    }
    addWords(tool, tr("MPI standard"), standard);
    addNames(tool, tr("Languages"), languages);
    addNames(tool, tr("Not found for"), failed, Presence::Missing);
}

} // namespace

void describeMpi(Tool &tool, const ToolchainIndex &index)
{
    const Search whole = index.search({u"MPI"});
    const Search search = whole.origin.isValid() ? whole : index.search({u"MPI_C", u"MPI_CXX", u"MPI_FORTRAN"});
    const Linkage linkage = index.linkage(isMpiLibrary);
    const Clue compiler = wrapperAsCompiler(index);
    tool.linkedBy = linkage.targets;
    addParts(tool, index);
    takeImplementation(
        tool, linkage.libraries
                  + QList{compiler, search.locationClue(), index.setting({u"MPI_BASE_DIR", u"MPI_HOME", u"MPI_ROOT"})});
    for (const Role role : {Role::Wrapper, Role::Library}) {
        if (const ToolPart *part = tool.part(role))
            takePath(tool, pathOf(*part));
    }
    takePath(tool, firstOf({compiler, search.locationClue(), linkage.libraries.value(0)}));
    cite(tool, search.origin);
    addBindings(tool, index, search);
    if (const ToolPart *launcher = tool.part(Role::Launcher))
        addCode(tool, tr("Launcher"), pathOf(*launcher));

    const Clue test = index.setting({u"MPI_RESULT_C_TEST_MPI_NORMAL", u"MPI_RESULT_CXX_TEST_MPI_NORMAL"});
    const bool failedTest = test && isOff(test.value);
    const Clue wrapper = index.setting({u"MPI_C_COMPILER", u"MPI_CXX_COMPILER", u"MPI_FORTRAN_COMPILER"});
    const Clue headers = index.setting({u"MPI_C_HEADER_DIR", u"MPI_CXX_HEADER_DIR"});
    const bool hasParts = tool.part(Role::Library) || compiler || (wrapper && index.build().hasCache);
    const bool isUsable = search || (hasParts && (compiler || !headers.isFailure()));
    // One language that fails makes the search as a whole fail, which leaves no entry in the cache.
    const bool isFound = whole || (isUsable && !search.hasFailed() && !failedTest);
    settleState(tool, switchesFor(index, {u"MPI"}),
                {isFound, failedTest ? test.origin : firstFailure(search, {wrapper, headers})});
}

} // namespace buildscope::toolchain
