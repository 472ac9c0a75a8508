#include "core/diagnose/RuleFamilies.h"

#include "core/diagnose/Phrases.h"
#include "core/knowledge/FileNames.h"
#include "core/knowledge/Sentences.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope::rules {
namespace {

/// The dependency's name as FetchContent and ExternalProject spell it in their scripts, or else the file's.
QString downloadName(const Complaint &complaint, const QString &address)
{
    static const QRegularExpression script(
        uR"(^(?:(?:download|verify)-(.+?)(?:-populate)?(?:-impl)?|(.+?)(?:-populate)?-git(?:clone|update))\.cmake$)"_s);
    const QRegularExpressionMatch match = script.match(baseName(complaint.stack.value(0).file));
    if (match.hasMatch())
        return match.captured(match.lastCapturedIndex());
    if (const QString name = valueBefore(complaint.text, u": Download failed"); !name.isEmpty())
        return name;
    if (const QString name = valueAfter(complaint.text, u"Build step for"); !name.isEmpty())
        return name;
    return baseName(address.isEmpty() ? valueAfter(complaint.text, u"for file:") : address);
}

/// The script that downloads prints its progress as plain lines, before the error.
QString withLinesBefore(const Complaint &complaint, const Scene &scene)
{
    constexpr qsizetype mostLines = 16;
    QString text = complaint.text + u' ' + scene.textAbove(complaint.origin, mostLines);
    for (const Complaint &other : scene.failures().mid(0, mostLines)) {
        if (other.isStep && other.origin < complaint.origin)
            text.append(u' ').append(other.text);
    }
    return text;
}

QString addressIn(const QString &text)
{
    static const QRegularExpression address(uR"((?:(?:https?|ftp|ssh|git|file)://|git@)[^\s'"\])]++)"_s);
    return address.match(text).captured();
}

void explainTransfer(Diagnosis &diagnosis, const QString &text)
{
    if (saysAny(text, {u"Unsupported protocol", u"not supported or disabled"})) {
        diagnosis
            .because(tr("The reason is “Unsupported protocol”: this CMake was built without TLS (SSL), so it cannot "
                        "fetch https addresses."))
            .fix(tr("Use an official CMake binary, or one built with OpenSSL."));
    } else if (saysAny(text, {u"certificate"})) {
        diagnosis.because(tr("The server's TLS certificate was not accepted, which often means a proxy."))
            .fix(tr("Install ca-certificates, or name your proxy's certificate in CMAKE_TLS_CAINFO."));
    } else if (saysAny(text, {u"Repository not found", u"could not read Username", u"Authentication failed",
                              u"(publickey"})) {
        diagnosis.because(tr("The server answered, but the repository is not there or needs a login."))
            .fix(tr("Check the address, and that “git ls-remote” can read it without asking."));
    } else if (saysAny(text, {u"error: 404", u"404 Not Found", u"File not found", u"does not exist",
                              u"Failed to checkout"})) {
        diagnosis.because(tr("What the project asks for is no longer at that address."))
            .fix(tr("Move to a release of the project with a corrected address."));
    } else {
        diagnosis
            .because(
                saysAny(text, {u"resolve host", u"resolve proxy"})
                    ? tr("CMake could not resolve the host name: there is no network or DNS here, or a proxy is needed.")
                    : tr("Most often there is no network, or a proxy is needed."))
            .fix(tr("Check the network, and set https_proxy and http_proxy if you are behind a proxy."));
    }
}

/// What the complaint misses, if a submodule would explain that.
QString missingSource(const Complaint &complaint)
{
    const QString &text = complaint.text;
    if (complaint.says({u"does not contain a CMakeLists.txt"}))
        return textBetween(text, u"The source directory", u"does not contain");
    if (complaint.says({u"not an existing directory"}))
        return valueAfter(text, u"given source");
    if (complaint.says({u"not an existing non-empty directory"}))
        return valueAfter(text, u"SOURCE_DIR:");
    const QString path = valueAfter(
        text, {u"could not find load file:", u"could not find requested file:", u"Cannot find source file:"});
    if (isThirdPartyPath(path))
        return path;
    const QString header = valueBefore(text, u": No such file");
    return complaint.isStep && isThirdPartyPath(header) ? header : QString();
}

/// GitHub names the folder of an archive after the tag or the branch.
bool looksLikeArchive(const QString &path)
{
    static const QRegularExpression folder(uR"([A-Za-z]-(?:v?\d++\.[\d.]++|main|master)(?:/|$))"_s);
    return folder.match(path).hasMatch();
}

} // namespace

Explanation explainDownloadFailed(const Complaint &complaint, const Scene &scene)
{
    const bool isFromScript = startsWithAny(baseName(complaint.stack.value(0).file), {u"download-", u"verify-"});
    const bool isStated = containsAny(
        complaint.text,
        {u"download failed", u"hash mismatch", u"does not match expected value", u"Failed to clone",
         u"Failed to download", u"failed download", u"error: downloading", u"Failed to checkout tag", u"t resolve host",
         u"Could not download", u"Unable to download", u"Error downloading", u"Invalid hash of downloaded"},
        Qt::CaseInsensitive);
    if (!isFromScript && !isStated && !complaint.says({u"Build step for"}))
        return {};
    const QString text = withLinesBefore(complaint, scene);
    if (!isFromScript && !isStated
        && !containsAny(text, {u"resolve host", u"Hash mismatch", u"unable to access", u"download failed"}))
        return {};
    const QString address = addressIn(text);
    const QString name = downloadName(complaint, address);
    // A transfer that broke off leaves a file with the wrong hash too.
    const bool isHash =
        containsAny(text, {u"hash mismatch", u"does not match expected", u"Invalid hash"}, Qt::CaseInsensitive)
        && !containsAny(text, {u"resolve host", u"Unsupported protocol", u"Timeout was", u"connect to"});
    const QString subject = name.isEmpty() ? tr("a dependency") : name;

    Diagnosis failed(
        scene, (isHash ? tr("The download of %1 does not have the expected hash") : tr("The download of %1 failed"))
                   .arg(subject));
    failed.because(tr("The address is %1."), address);
    if (name.isEmpty())
        failed.because(tr("The message is: %1").arg(quoted(complaint.text)));
    if (isHash) {
        failed
            .because(tr("The transfer worked, but there is a hash mismatch with the value that the project pins. "
                        "Usually the server has regenerated the archive; only its publisher can rule out tampering."))
            .because(tr("The expected hash is %1."), valueAfter(text, {u"expected:", u"expected hash:"}))
            .because(tr("The actual one is %1."), valueAfter(text, {u"actual:", u"actual hash:"}))
            .fix(tr("Move to a release of the project with a corrected pin."));
    } else {
        explainTransfer(failed, text);
    }
    failed.fix(tr("Or supply a local copy, for FetchContent through FETCHCONTENT_SOURCE_DIR_<NAME>."))
        .aboutPackage(name);
    if (complaint.stack.value(0).file.contains(u"-populate"))
        failed.configure({{u"FETCHCONTENT_SOURCE_DIR_"_s + name.toUpper(), u"/path/to/"_s + name}});
    return failed;
}

Diagnoses inspectDownloads(const Scene &scene)
{
    return explainWarnings(scene, explainDownloadFailed);
}

Explanation explainMissingSubmodule(const Complaint &complaint, const Scene &scene)
{
    const QString path = missingSource(complaint);
    const bool isAdvised = !complaint.isStep && saysAny(complaint.text, {u"submodule", u"--recursive"});
    if (path.isEmpty() && !isAdvised)
        return {};
    const QString shown = normalPath(path).section(u'/', -2);
    Diagnosis missing(scene, path.isEmpty() ? tr("A submodule is missing from the sources")
                                            : tr("%1 is missing from the sources").arg(shown));
    missing
        .because(path.isEmpty() ? tr("The project says: %1").arg(quoted(complaint.text))
                                : tr("%1 is empty or absent.").arg(path))
        .because(tr("That is how a Git submodule looks after a clone without submodules, or in a generated source "
                    "archive."));
    if (looksLikeArchive(path) || looksLikeArchive(scene.sourceFolder())
        || scene.statementWith({u"not a git repository"}))
        missing.because(tr("These sources look like an archive."));
    return missing.guessed(!isAdvised && !isThirdPartyPath(path))
        .fix(tr(
            "In a clone, fetch the submodules. A source archive has none, so take the sources with git clone --recursive."))
        .command(u"git submodule update --init --recursive"_s);
}

} // namespace buildscope::rules
