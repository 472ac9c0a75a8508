#include "core/assemble/packages/LogSearches.h"

#include "core/knowledge/Sentences.h"
#include "core/model/CMakeValue.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <QSet>

namespace buildscope {
namespace {

int weight(const LoggedPackage &logged)
{
    if (logged.found)
        return 1;
    return logged.required ? 2 : 0;
}

/// One word for each package of a run, in their order. A required search that failed outweighs a success, and a
/// success outweighs the optional search of some subproject.
QList<const LoggedPackage *> decisiveWords(const Run &run)
{
    QList<const LoggedPackage *> words;
    QHash<QString, qsizetype> indexByKey;
    for (const LoggedPackage &logged : run.packages) {
        const QString key = packageKey(logged.name);
        const qsizetype index = indexByKey.value(key, words.size());
        if (index == words.size()) {
            indexByKey.insert(key, index);
            words.append(&logged);
        } else if (weight(logged) >= weight(*words[index])) {
            words[index] = &logged;
        }
    }
    return words;
}

void takeVersions(Package &package, const LoggedPackage &logged)
{
    if (package.version.isEmpty() && !isNotFound(logged.version))
        package.version = logged.version;
    if (package.requestedVersion.isEmpty())
        package.requestedVersion = logged.requestedVersion;
    if (const QString first = logged.location.section(u';', 0, 0); package.location.isEmpty() && isAbsolutePath(first))
        package.location = first;
}

/// PythonLibs can be missing beside a Python that was found, and CUDAToolkit beside a working nvcc.
PackageSearch &searchThatFailed(PackageSearches &searches, const QString &name, const Build &build)
{
    const KnownPackage *known = knownPackage(name);
    if (!known || packageKey(known->name) == packageKey(name))
        return searches.ensure(name, PackageKind::Package);
    const PackageSearch *main = searches.find(known->name);
    const Tool *tool = build.tool(known->tool);
    const bool isMainFound = (main && main->isFound()) || (tool && tool->state == Presence::Found);
    return isMainFound ? searches.ensureApart(name, PackageKind::Package) : searches.ensure(name, PackageKind::Package);
}

void addFailure(PackageSearches &searches, const LoggedPackage &logged, const Build &build)
{
    PackageSearch &search = searchThatFailed(searches, withoutLanguage(logged.name), build);
    search.settle(Presence::Missing, Authority::LastRun, logged.origin);
    if (search.isFound() && !logged.required)
        return;
    search.package.state = Presence::Missing;
    search.missedAt = logged.origin;
    takeVersions(search.package, logged);
    for (const QString &variable : logged.missing) {
        if (!variable.contains(u'_') || variable.endsWith(u"_FOUND"))
            continue;
        searches.claim(variable, search);
        if (!build.hasCache) {
            search.package.variables.append(variable);
            search.package.notFound.append(variable);
        }
    }
    if (!logged.required || build.outcome == Outcome::Succeeded)
        return;
    const bool isUnsuitable =
        !logged.version.isEmpty() && !logged.requestedVersion.isEmpty() && logged.missing.isEmpty();
    search.block(isUnsuitable ? tr("The project requires version %1, and the one found is %2.")
                                    .arg(logged.requestedVersion, logged.version)
                              : tr("The project requires it, so the configure stopped."),
                 logged.origin);
}

void addRemark(PackageSearches &searches, const QString &name, Origin origin, bool isWarning = false)
{
    if (name.isEmpty())
        return;
    PackageSearch &search = searches.ensure(name, PackageKind::Library);
    search.settle(Presence::Missing, Authority::OneAttempt, origin);
    search.isWarnedOf |= isWarning;
    if (!search.missedAt.isValid())
        search.missedAt = origin;
}

void addRemarks(PackageSearches &searches, const Run &run)
{
    for (const LocatedText &line : run.lines)
        addRemark(searches, nameNotFoundIn(line.text), line.origin);
    for (const Diagnostic &message : run.messages) {
        if (message.isProjectsOwn())
            addRemark(searches, nameNotFoundIn(message.text), message.origin, !message.isError);
    }
    for (const Check &check : run.checks) {
        const bool isLanguageCheck =
            check.subject.startsWith(u"Looking for a ") && check.subject.endsWith(u" compiler");
        if (const QString language = check.subject.section(u' ', 3, 3);
            isLanguageCheck && !check.passed && knownPackage(language))
            addRemark(searches, language, check.origin);
    }
}

} // namespace

void addLogSearches(PackageSearches &searches, const Build &build)
{
    const Run *last = build.lastRun();
    if (!last || last->isCured)
        return;
    const QList<const LoggedPackage *> words = decisiveWords(*last);
    QSet<QString> failed; // MPI_C can be found and MPI as a whole not.
    for (const LoggedPackage *logged : words) {
        if (!logged->found)
            failed.insert(logged->name);
    }
    for (const LoggedPackage *logged : words) {
        if (const QString name = withoutLanguage(logged->name); logged->found && !failed.contains(name)) {
            PackageSearch &search = searches.ensure(name, PackageKind::Package);
            search.settle(Presence::Found, Authority::LastRun, logged->origin);
            takeVersions(search.package, *logged);
        }
    }
    for (const LoggedPackage *logged : words) {
        if (!logged->found)
            addFailure(searches, *logged, build);
    }
    addRemarks(searches, *last);

    // A second configure does not repeat its "Found" lines, so earlier runs fill the gaps, the latest first.
    for (auto run = build.runs.crbegin() + 1; run != build.runs.crend(); ++run) {
        for (const LoggedPackage *logged : decisiveWords(*run)) {
            PackageSearch &search = searches.ensure(withoutLanguage(logged->name), PackageKind::Package);
            if (search.authority == Authority::None)
                search.settle(logged->found ? Presence::Found : Presence::Unknown, Authority::EarlierRun,
                              logged->origin);
            if (logged->found && search.isFound())
                takeVersions(search.package, *logged);
        }
    }
}

} // namespace buildscope
