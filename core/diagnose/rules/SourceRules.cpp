#include "core/diagnose/RuleFamilies.h"

#include "core/knowledge/FileNames.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

#include <QRegularExpression>

#include <algorithm>

namespace buildscope::rules {
namespace {

/// The dependency's name as FetchContent and ExternalProject spell it in their scripts.
QString nameInScript(const Diagnostic &error)
{
    static const QRegularExpression script(
        uR"(^(?:(?:download|verify)-(.+?)(?:-populate)?(?:-impl)?|(.+?)(?:-populate)?-git(?:clone|update))\.cmake$)"_s);
    const QRegularExpressionMatch match = script.match(baseName(error.stack.value(0).file));
    return match.hasMatch() ? match.captured(match.lastCapturedIndex()) : QString();
}

/// From the error itself, or else from the nearest line above it.
Fact nearestFact(const Occurrence &occurrence, QStringView kind)
{
    const QList<Fact> facts = occurrence.diagnostic.factsOf(kind);
    const auto own = std::ranges::find(facts, Fact::Place::Within, &Fact::place);
    if (own != facts.end() || facts.isEmpty())
        return own == facts.end() ? Fact() : *own;
    return std::ranges::max(facts, {}, [](const Fact &fact) { return fact.line.origin; });
}

/// GitHub names the folder of an archive after the tag or the branch.
bool looksLikeArchive(const QString &path)
{
    static const QRegularExpression folder(uR"([A-Za-z]-(?:v?\d++\.[\d.]++|main|master)(?:/|$))"_s);
    return folder.match(path).hasMatch();
}

} // namespace

Explanation refineFailedDownload(const Occurrence &download)
{
    const Diagnostic &error = download.diagnostic;
    const QString address = nearestFact(download, u"download-address")[u"address"];
    const Fact fault = nearestFact(download, u"transfer-fault");
    // A transfer that broke off leaves a file with the wrong hash too.
    const bool isHash = error.fact(u"hash-differs") && fault.kind.isEmpty();
    QString name = nameInScript(error);
    for (const QString &other : {download[u"name"], baseName(address), baseName(error.value(u"hash-differs", u"file"))})
        name = name.isEmpty() ? other : name;

    Diagnosis failed(download.context, (isHash ? tr("The download of %1 does not have the expected hash")
                                               : tr("The download of %1 failed"))
                                           .arg(name.isEmpty() ? tr("a dependency") : name));
    failed.keyed({name.isEmpty() ? baseName(error.place().file) : name})
        .because(tr("The address is %1."), address)
        .because(tr("The message is: %1"),
                 quoted(fault.place == Fact::Place::Within && error.isMessage() ? error.text : fault.line.text))
        .seenAt(fault.line.origin)
        .aboutPackage(name);
    if (isHash) {
        failed
            .because(tr("The transfer worked, but there is a hash mismatch with the value that the project pins. "
                        "Usually the server has regenerated the archive; only its publisher can rule out tampering."))
            .because(tr("The expected hash is %1."), error.value(u"hash-differs", u"expected"))
            .because(tr("The actual one is %1."), error.value(u"hash-differs", u"actual"))
            .advise(tr("Move to a release of the project with a corrected pin."));
    } else if (fault.kind.isEmpty()) {
        failed.because(tr("Most often there is no network, or a proxy is needed."))
            .advise(tr("Check the network, and set https_proxy and http_proxy if you are behind a proxy."));
    } else {
        failed.because(fault[u"cause"]).advise(fault[u"advice"]);
    }
    if (!error.stack.value(0).file.contains(u"-populate"))
        return failed;
    return failed.advise(tr("If you have a local copy of its sources, name that."))
        .set(u"FETCHCONTENT_SOURCE_DIR_"_s + name.toUpper(), placeholderFor(name));
}

QStringList emptySubmodules(const RunContext &context)
{
    QStringList folders;
    for (const QString &path : context.build().disk.realPaths.keys(QString())) {
        if (baseName(path) == u".git")
            folders.append(parentFolder(path));
    }
    return folders;
}

Diagnosis diagnoseMissingSubmodule(const RunContext &context, const QString &path)
{
    const QString shown = normalPath(path).section(u'/', -2);
    Diagnosis missing(context, path.isEmpty() ? tr("A submodule is missing from the sources")
                                              : tr("%1 is missing from the sources").arg(shown));
    missing.underRule(u"missing-submodule"_s)
        .keyed({shown})
        .because(tr("%1 is empty or absent."), path)
        .because(tr(
            "That is how a Git submodule looks after a clone without submodules, or in a generated source archive."));
    if (looksLikeArchive(path) || looksLikeArchive(context.sourceFolder())
        || !context.factsOf(u"not-a-clone").isEmpty())
        missing.because(tr("These sources look like an archive."));
    const QString sources = context.sourceFolder();
    return missing.advise(tr("In a clone, fetch the submodules with git submodule update --init --recursive."))
        .run({u"git"_s, u"-C"_s, sources.isEmpty() ? placeholderFor(u"source"_s) : sources, u"submodule"_s, u"update"_s,
              u"--init"_s, u"--recursive"_s})
        .advise(tr("A source archive has no submodules, so take the sources with git clone --recursive instead."));
}

Explanation refineMissingSource(const Occurrence &missing)
{
    const QString path = missing[u"path"];
    if (path.isEmpty())
        return diagnoseMissingSubmodule(missing.context, {}).because(tr("The project says: %1"), missing.quote());
    for (const QString &folder : emptySubmodules(missing.context)) {
        if ((u'/' + path + u'/').contains(u'/' + baseName(folder) + u'/'))
            return diagnoseMissingSubmodule(missing.context, folder).because(tr("CMake says: %1"), missing.quote());
    }
    // The project's own files and FetchContent's go missing for other reasons, but a folder that is added is often a
    // submodule of any name.
    if (path.contains(u"_deps/") || (!isThirdPartyPath(path) && missing[u"folder"].isEmpty()))
        return {};
    return diagnoseMissingSubmodule(missing.context, path).guessed(!isThirdPartyPath(path));
}

Explanation refineWrongSourceFolder(const Occurrence &wrong)
{
    const QString folder = wrong[u"folder"];
    if (isThirdPartyPath(folder))
        return diagnoseMissingSubmodule(wrong.context, folder).because(tr("CMake says: %1"), wrong.quote());
    Diagnosis diagnosis = wrong.described();
    const QString parent = parentFolder(folder);
    const bool isDoubled = baseName(folder) == baseName(parent);
    if (isDoubled)
        diagnosis.because(tr("The path names %1 twice, so cmake was already in that folder.").arg(baseName(folder)));
    const bool isBuildFolder = baseName(folder).startsWith(u"build");
    return diagnosis
        .advise(
            tr("Name the folder that holds the project's top CMakeLists.txt with -S, and the build folder with -B."))
        .configure({.sourceFolder = isDoubled || isBuildFolder ? parent : placeholderFor(u"source"_s),
                    .buildFolder = isBuildFolder ? folder : QString()});
}

} // namespace buildscope::rules
