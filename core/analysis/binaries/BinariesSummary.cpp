#include "core/analysis/binaries/BinariesSummary.h"

#include "core/model/Wording.h"
#include "core/model/binaries/BuildBinaries.h"

#include <algorithm>

namespace buildscope {
namespace {

QString kindsTally(const BuildBinaries &binaries)
{
    QStringList parts;
    const auto add = [&](BinaryKind kind, const QString &one, const QString &many) {
        const auto isOfKind = [&](const Artifact &artifact) { return binaries.file(artifact.file).kind == kind; };
        if (const qsizetype count = std::ranges::count_if(binaries.artifacts, isOfKind); count > 0)
            parts.append(counted(count, one, many));
    };
    add(BinaryKind::Program, tr("%1 program"), tr("%1 programs"));
    add(BinaryKind::Library, tr("%1 shared library"), tr("%1 shared libraries"));
    add(BinaryKind::Module, tr("%1 module"), tr("%1 modules"));
    add(BinaryKind::Archive, tr("%1 static library"), tr("%1 static libraries"));
    add(BinaryKind::Object, tr("%1 object file"), tr("%1 object files"));
    return listed(parts, 5);
}

bool isInBinariesText(const Snapshot &snapshot, Origin origin)
{
    return origin.isValid() && snapshot.sources.at(origin.file).kind == SourceKind::Binaries;
}

QString firstReadIssue(const Snapshot &snapshot)
{
    const auto issue = std::ranges::find_if(
        snapshot.readIssues, [&snapshot](const ReadIssue &each) { return isInBinariesText(snapshot, each.origin); });
    return issue == snapshot.readIssues.end() ? QString() : issue->message;
}

QString verdictWithoutFindings(const QList<Artifact> &artifacts)
{
    if (std::ranges::any_of(artifacts, [](const Artifact &each) { return !each.missing.isEmpty(); }))
        return tr("Nothing is wrong, though some libraries have to come from elsewhere.");
    if (std::ranges::any_of(artifacts, [](const Artifact &each) { return !each.searches.isEmpty(); }))
        return tr("Every library is found.");
    return std::ranges::any_of(artifacts, &Artifact::isForeign) ? tr("Built for another kind of machine.")
                                                                : tr("No shared library is needed.");
}

} // namespace

QList<Finding> binariesFindings(const Snapshot &snapshot)
{
    const auto isInBinaries = [&snapshot](Origin origin) { return isInBinariesText(snapshot, origin); };
    QList<Finding> findings;
    for (const Finding &finding : snapshot.findings)
        findings << finding << finding.followers;
    findings.removeIf([&](const Finding &finding) { return std::ranges::none_of(finding.evidence, isInBinaries); });
    return findings;
}

BinariesSummary summarizeBinaries(const Snapshot &snapshot)
{
    const BuildBinaries &binaries = *snapshot.build.binaries;
    const QList<Artifact> &artifacts = binaries.artifacts;
    QStringList rest{tr("Looked at %1.").arg(kindsTally(binaries))};
    const qsizetype failing =
        std::ranges::count_if(artifacts, [&](const Artifact &each) { return binaries.fails(each); });
    if (failing > 0 && artifacts.size() > 1)
        rest.append(tr("%1 of them cannot load.").arg(grouped(failing)));
    if (const qsizetype foreign = std::ranges::count_if(artifacts, &Artifact::isForeign); foreign > 0) {
        rest.append(counted(foreign, tr("%1 is for another processor or C library, and was not followed."),
                            tr("%1 are for another processor or C library, and were not followed.")));
    }
    if (!firstReadIssue(snapshot).isEmpty())
        rest.append(tr("Not everything could be read: see the read issues."));
    if (!binaries.unbuiltTargets.isEmpty())
        rest.append(tr("Not built yet: %1.").arg(listed(binaries.unbuiltTargets, 3)));

    const Finding worst = binariesFindings(snapshot).value(0);
    if (worst.severity == Severity::Note)
        return {{}, verdictWithoutFindings(artifacts), rest.join(u' ')};
    const qsizetype end = worst.detail.indexOf(u". ");
    return {worst.severity, worst.title + u'.', rest.join(u' '), end < 0 ? worst.detail : worst.detail.first(end + 1)};
}

QString whyNoBinaries(const Snapshot &snapshot)
{
    const BuildBinaries *binaries = snapshot.build.binaries.get();
    if (!binaries || binaries->input == BuildBinaries::Input::None) {
        return tr("This input holds no binaries. Open a build folder on the machine that built it, a program, a "
                  "library, an install folder or a wheel. From another machine, ask for the result of "
                  "\"buildscope-cli pack --binaries\".");
    }
    if (!binaries->artifacts.isEmpty())
        return {};
    if (!binaries->unbuiltTargets.isEmpty())
        return tr("The files of %1 are not there. Build them first.").arg(listed(binaries->unbuiltTargets));
    const QString issue = firstReadIssue(snapshot);
    return issue.isEmpty() ? tr("%1 holds no program and no library.").arg(binaries->path) : issue;
}

} // namespace buildscope
