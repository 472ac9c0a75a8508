#include "core/assemble/packages/CacheSearches.h"

#include "core/model/CMakeValue.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Version.h"
#include "core/model/Wording.h"
#include "core/readers/FindDetailsReader.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace buildscope {
namespace {

using Role = FindVariable::Role;

constexpr QStringView configHelp = u"The directory containing a CMake configuration file for ";
constexpr QStringView pkgConfigPrefix = u"__pkg_config_checked_";

bool hasFailed(const Variable &variable)
{
    return isNotFound(variable.value) || !notFoundVariableIn(variable.value).isEmpty();
}

void attach(PackageSearch &search, const Variable &variable)
{
    search.package.variables.append(variable.name);
    if (hasFailed(variable))
        search.package.notFound.append(variable.name);
}

void addDetails(PackageSearches &searches, const Variable &entry)
{
    PackageSearch &search =
        searches.ensure(withoutLanguage(entry.name.sliced(FindDetails::prefix.size())), PackageKind::Package);
    search.settle(Presence::Found, Authority::Record, entry.origin);
    attach(search, entry);

    Package &package = search.package;
    const FindDetails details = readFindDetails(entry.value);
    if (package.location.isEmpty())
        package.location = details.location();
    if (package.version.isEmpty())
        package.version = firstVersionIn(details.version);
    if (package.requestedVersion.isEmpty())
        package.requestedVersion = details.requestedVersion;
}

/// A trimmed cache has no help, but only find_package names a failed PATH entry "<Name>_DIR" with no word of headers.
QString configPackageOf(const Variable &entry)
{
    if (!entry.name.endsWith(u"_DIR") || entry.name.size() == 4 || entry.isInternal())
        return {};
    const QString name = entry.name.chopped(4);
    const bool looksLikeOne = entry.help.isEmpty() && entry.type == VariableType::Path && !name.contains(u'_')
                              && (isNotFound(entry.value) || entry.value.contains(u"/cmake"));
    return entry.help.startsWith(configHelp) || looksLikeOne ? name : QString();
}

void addConfigFolder(PackageSearches &searches, const QString &name, const Variable &entry)
{
    PackageSearch &search = searches.ensure(name, PackageKind::Package);
    searches.claim(entry.name, search);
    attach(search, entry);
    if (isOff(entry.value) || hasFailed(entry)) {
        search.settle(Presence::Missing, Authority::OneAttempt, entry.origin);
        return;
    }
    search.settle(Presence::Found, Authority::Record, entry.origin);
    search.package.location = entry.value;
}

void addPkgConfigResult(PackageSearches &searches, const Variable &entry, const Variables &variables)
{
    const QString prefix = entry.name.sliced(pkgConfigPrefix.size());
    const Variable *result = variables.find(prefix + u"_FOUND"_s);
    if (!result)
        return;
    PackageSearch &search = searches.ownerOf(result->name, readFindVariable(*result));
    search.raiseKind(PackageKind::Package);
    search.settle(isOff(result->value) ? Presence::Missing : Presence::Found, Authority::OneAttempt, result->origin);
    if (!hasFailed(*result))
        attach(search, *result);
    if (search.package.version.isEmpty())
        search.package.version = variables.value(prefix + u"_VERSION"_s);
    if (search.package.location.isEmpty())
        search.package.location = variables.value(prefix + u"_LIBDIR"_s);
}

/// A failed search of CMake's own: for a compiler, for the build tool, or for one of the binary utilities.
void addOwnSearch(PackageSearches &searches, const Variable &entry)
{
    QString name = QStringLiteral("Binary utilities");
    bool isEssential = false;
    if (entry.name.endsWith(u"_COMPILER")) {
        const QString language = entry.name.section(u'_', 1, -2);
        isEssential = language == u"C" || language == u"CXX";
        name = knownPackage(language) ? language : tr("%1 compiler").arg(language);
    } else if (entry.name == u"CMAKE_MAKE_PROGRAM") {
        isEssential = true;
        name = tr("Build tool");
    }
    PackageSearch &search = searches.ensure(name, PackageKind::Program);
    searches.claim(entry.name, search);
    attach(search, entry);
    search.settle(Presence::Missing, Authority::OneAttempt, entry.origin);
    if (isEssential)
        search.block(tr("Nothing can be built without it."), entry.origin);
}

struct FileResult {
    const Variable *variable;
    FindVariable parts;
};

bool mayBeFoundFile(const Variable &entry, const QString &buildFolder)
{
    return (entry.type == VariableType::FilePath || entry.type == VariableType::Path) && isAbsolutePath(entry.value)
           && entry.value.compare(buildFolder, Qt::CaseInsensitive) != 0 && !isScratchVariable(entry.name)
           && !startsWithAny(entry.name, {u"CMAKE_", u"CPACK_", u"FETCHCONTENT_"})
           && !containsAny(entry.name, {u"INSTALL", u"OUTPUT", u"HOST_COMPILER"});
}

/// The searches for one package's libraries, or its headers, or its programs.
struct RoleTally {
    const Variable *found = nullptr;
    const Variable *missing = nullptr;
    bool isMainFound = false;
    bool isMainMissing = false;

    void count(const Variable &variable, bool isMain)
    {
        const bool failed = hasFailed(variable);
        const Variable *&example = failed ? missing : found;
        bool &hasMain = failed ? isMainMissing : isMainFound;
        if (!example || (isMain && !hasMain))
            example = &variable;
        hasMain |= isMain;
    }
    bool wasSearched() const { return found || missing; }
    /// FOO_LIBRARY decides if there is one. Otherwise they are candidates or components, and one is enough.
    bool isSatisfied() const { return isMainFound || (found && !isMainMissing); }
};

using PackageTally = std::array<RoleTally, 4>;

void settleByFiles(PackageSearch &search, const PackageTally &tally)
{
    const auto &[libraries, headers, programs, others] = tally;
    QList<const RoleTally *> deciding{&libraries, &headers};
    if (!libraries.wasSearched() && !headers.wasSearched())
        deciding = {programs.wasSearched() ? &programs : &others};
    deciding.removeIf([](const RoleTally *role) { return !role->wasSearched(); });
    if (deciding.isEmpty())
        return;

    const auto lacking = std::ranges::find_if_not(deciding, &RoleTally::isSatisfied);
    if (lacking == deciding.end()) {
        const Variable *main = deciding.first()->found;
        search.settle(Presence::Found, Authority::Files, main->origin);
        if (search.package.location.isEmpty())
            search.package.location = main->value;
        return;
    }
    // The record of an old success outlives the files' results.
    const bool isRecordStale = search.authority == Authority::Record && (*lacking)->isMainMissing && *lacking != &others
                               && !search.package.location.contains(u"cmake", Qt::CaseInsensitive)
                               && std::ranges::none_of(tally, &RoleTally::found);
    if (isRecordStale)
        search.authority = Authority::None;
    const bool isSideSearch = *lacking == &others || (*lacking == &programs && !programs.isMainMissing);
    search.settle(Presence::Missing, isSideSearch ? Authority::OneAttempt : Authority::Files,
                  (*lacking)->missing->origin);
}

void addFileResults(PackageSearches &searches, QList<FileResult> results)
{
    // FOO_LIBRARY must name its package before FOO_BAR_LIBRARY and FOO_TOOL_EXECUTABLE can join it.
    std::ranges::sort(results, {}, [](const FileResult &result) {
        return std::tuple(result.parts.role == Role::Program, result.parts.stem.size(), result.variable->origin);
    });
    QHash<PackageSearch *, PackageTally> tallies;
    for (const auto &[variable, parts] : results) {
        PackageSearch &search = searches.ownerOf(variable->name, parts);
        attach(search, *variable);
        if (!variable->isInternal() && !parts.isDebugVariant) {
            const bool isMain = canonicalKey(parts.stem.join(u'_')) == search.key;
            tallies[&search].at(static_cast<size_t>(parts.role)).count(*variable, isMain);
        } else if (search.authority == Authority::None && hasFailed(*variable)) {
            search.settle(Presence::Missing, Authority::OneAttempt, variable->origin);
        }
    }
    for (auto tally = tallies.cbegin(); tally != tallies.cend(); ++tally)
        settleByFiles(*tally.key(), tally.value());
}

} // namespace

void addCacheSearches(PackageSearches &searches, const Variables &variables)
{
    const QString buildFolder = variables.value(u"CMAKE_CACHEFILE_DIR"_s);
    QList<const Variable *> pkgConfigChecks;
    QList<FileResult> results;
    for (const Variable &entry : variables) {
        const bool failed = hasFailed(entry);
        if (entry.name.startsWith(FindDetails::prefix) && entry.name.size() > FindDetails::prefix.size()) {
            addDetails(searches, entry);
        } else if (const QString name = configPackageOf(entry); !name.isEmpty()) {
            addConfigFolder(searches, name, entry);
        } else if (failed && entry.name.startsWith(u"CMAKE_")) {
            addOwnSearch(searches, entry);
        } else if (failed || mayBeFoundFile(entry, buildFolder)) {
            FindVariable parts = readFindVariable(entry);
            if (failed || parts.role != Role::Other)
                results.append({&entry, std::move(parts)});
        } else if (entry.name.startsWith(pkgConfigPrefix)) {
            pkgConfigChecks.append(&entry);
        }
    }
    for (const Variable *check : pkgConfigChecks)
        addPkgConfigResult(searches, *check, variables);
    addFileResults(searches, std::move(results));
}

} // namespace buildscope
