#include "core/diagnose/RuleFamilies.h"

#include "core/diagnose/Installations.h"
#include "core/diagnose/Phrases.h"
#include "core/knowledge/GpuSupport.h"
#include "core/model/ForeignPath.h"
#include "core/model/Version.h"
#include "core/model/Wording.h"

#include <QRegularExpression>

#include <algorithm>

namespace buildscope::rules {
namespace {

/// The version that a find module prints when it could not read one: "..", "???", "v?".
QString unreadableVersionIn(const QString &text)
{
    if (!mentions(text, u"cudnn"))
        return {};
    static const QRegularExpression version(uR"((?:version:? "?|ver\.? |: v)(\.\.|\?++(?:\.\?++)*+)(?!\.))"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    if (text.contains(u"unsuitable version \"\""))
        return u"\"\""_s;
    return version.match(text).captured(1);
}

Explanation diagnoseUnreadableVersion(const Scene &scene)
{
    for (const LocatedText &line : scene.statements()) {
        const QString version = unreadableVersionIn(line.text);
        if (version.isEmpty())
            continue;
        return Diagnosis(scene, tr("cuDNN is installed, but the project cannot read its version"), Severity::Warning)
            .because(tr("The project's find module reports the version as %1.").arg(quoted(version)))
            .because(tr("It searches cudnn.h for numbers that have stood in cudnn_version.h since cuDNN 8."))
            .because(tr("It found %1."), pathsIn(line.text).value(0))
            .seenAt(line.origin)
            .aboutPackage(u"cuDNN"_s)
            .fix(tr("Move to a newer release of the project, or make its FindCUDNN.cmake read cudnn_version.h. Check "
                    "that the header and the library are of one cuDNN. Upgrading cuDNN does not help."));
    }
    return {};
}

/// Besides the usual spellings, cuDNN 9's installer has a folder for each CUDA: v9.1/lib/12.4/x64.
QString cudaOfCudnnPath(const QString &path)
{
    static const QRegularExpression folder(uR"((?:/(?:lib|include|bin)/|[-_/]cu)(1\d(?:\.\d)?)(?:[-_/.]|$))"_s);
    const QString named = cudaVersionInPath(path);
    return named.isEmpty() ? folder.match(normalPath(path)).captured(1) : named;
}

Diagnosis &adviseMatchingCudnn(Diagnosis &diagnosis, int cudaMajor)
{
    return diagnosis.aboutPackage(u"cuDNN"_s)
        .fix(tr("Use the cuDNN that is built for CUDA %1, and name its header folder and its library "
                "(CUDNN_INCLUDE_DIR and CUDNN_LIBRARY in most projects).")
                 .arg(cudaMajor))
        .configureAfresh({{u"CUDNN_ROOT"_s, u"/path/to/cudnn-for-cuda-%1"_s.arg(cudaMajor)}});
}

Explanation diagnoseOtherCuda(const Scene &scene, const Tool &cudnn, const QString &cuda)
{
    const int major = versionOf(cuda).majorVersion();
    for (const ToolPart &part : cudnn.parts + QList<ToolPart>{{.path = cudnn.path}}) {
        const QString built = cudaOfCudnnPath(part.path);
        if (built.isEmpty() || versionOf(built).majorVersion() == major)
            continue;
        Diagnosis other(scene, tr("cuDNN is built for CUDA %1, and the toolkit is CUDA %2").arg(built, releaseOf(cuda)),
                        Severity::Warning);
        other.because(tr("Its path is %1.").arg(part.path))
            .because(tr("Each cuDNN download works with one major version of CUDA, and fails at link or run time with "
                        "another."))
            .seenAt(part.origin)
            .seenAt(cudnn.evidence)
            .aboutVariable(part.name);
        return adviseMatchingCudnn(other, major);
    }
    return {};
}

/// A pair that the table lacks is unknown, so it is worth no more than a note.
Explanation diagnoseUnlistedPair(const Scene &scene, const Tool &cudnn, const QString &cuda)
{
    const QStringList lines = cudaLinesOfCudnn(cudnn.version);
    if (lines.isEmpty()
        || std::ranges::any_of(lines, [&](const QString &line) { return !areDifferentReleases(line, cuda); }))
        return {};
    return Diagnosis(scene, tr("Whether cuDNN %1 suits CUDA %2 is unknown").arg(cudnn.version, releaseOf(cuda)),
                     Severity::Note)
        .because(tr("Buildscope knows of builds of this cuDNN for CUDA %1. NVIDIA may have shipped others.")
                     .arg(listed(lines)))
        .fix(tr("If the build does not link or load, check which CUDA this download of cuDNN was made for."))
        .guessed()
        .seenAt(cudnn.evidence);
}

} // namespace

Diagnoses inspectCudnn(const Scene &scene)
{
    if (Explanation unreadable = diagnoseUnreadableVersion(scene))
        return {*unreadable};
    const Tool &cudnn = scene.tool(u"cudnn");
    const QString cuda = scene.cudaVersion();
    if (cudnn.state != Presence::Found || versionOf(cuda).isNull())
        return {};
    const Explanation other = diagnoseOtherCuda(scene, cudnn, cuda);
    return diagnosesOf(other ? other : diagnoseUnlistedPair(scene, cudnn, cuda));
}

} // namespace buildscope::rules
