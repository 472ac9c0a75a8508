#include "core/diagnose/RuleFamilies.h"

#include "core/knowledge/GpuSupport.h"
#include "core/knowledge/Installations.h"
#include "core/model/ForeignPath.h"
#include "core/model/Version.h"
#include "core/model/Wording.h"

#include <QRegularExpression>

#include <algorithm>

namespace buildscope::rules {
namespace {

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
        .advise(tr("Use the cuDNN that is built for CUDA %1, and name its header folder and its library "
                   "(CUDNN_INCLUDE_DIR and CUDNN_LIBRARY in most projects).")
                    .arg(cudaMajor))
        .set(u"CUDNN_ROOT"_s, placeholderFor(u"cudnn-for-cuda-%1"_s.arg(cudaMajor)))
        .afresh();
}

Explanation diagnoseOtherCuda(const RunContext &context, const Tool &cudnn, const QString &cuda)
{
    const int major = versionOf(cuda).majorVersion();
    for (const ToolPart &part : cudnn.parts + QList<ToolPart>{{.path = cudnn.path}}) {
        const QString built = cudaOfCudnnPath(part.path);
        if (built.isEmpty() || versionOf(built).majorVersion() == major)
            continue;
        Diagnosis other(context,
                        tr("cuDNN is built for CUDA %1, and the toolkit is CUDA %2").arg(built, releaseOf(cuda)),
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
Explanation diagnoseUnlistedPair(const RunContext &context, const Tool &cudnn, const QString &cuda)
{
    const QStringList lines = cudaLinesOfCudnn(cudnn.version);
    if (lines.isEmpty()
        || std::ranges::any_of(lines, [&](const QString &line) { return !areDifferentReleases(line, cuda); }))
        return {};
    return Diagnosis(context, tr("Whether cuDNN %1 suits CUDA %2 is unknown").arg(cudnn.version, releaseOf(cuda)),
                     Severity::Note)
        .because(tr("Buildscope knows of builds of this cuDNN for CUDA %1. NVIDIA may have shipped others.")
                     .arg(listed(lines)))
        .advise(tr("If the build does not link or load, check which CUDA this download of cuDNN was made for."))
        .guessed()
        .seenAt(cudnn.evidence);
}

} // namespace

Diagnoses inspectCudnn(const RunContext &context)
{

    const Tool &cudnn = context.tool(u"cudnn");
    const QString cuda = context.cudaVersion();
    if (cudnn.state != Presence::Found || versionOf(cuda).isNull())
        return {};
    const Explanation other = diagnoseOtherCuda(context, cudnn, cuda);
    return diagnosesOf(other ? other : diagnoseUnlistedPair(context, cudnn, cuda));
}

} // namespace buildscope::rules
