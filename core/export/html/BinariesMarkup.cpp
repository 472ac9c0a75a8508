#include "core/analysis/binaries/BinariesSummary.h"
#include "core/analysis/binaries/BinaryWording.h"
#include "core/analysis/binaries/GpuTable.h"
#include "core/export/html/PartSections.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

namespace buildscope {
namespace {

Markup artifactMarkup(const BuildBinaries &binaries, const Artifact &artifact)
{
    const BinaryFile &file = binaries.file(artifact.file);
    Markup rows;
    QStringList missing;
    for (const int index : artifact.searches) {
        const LibrarySearch &search = binaries.searches.at(index);
        const SearchStep *taken = search.step(SearchStep::Result::Taken);
        if (!search.isFound() && artifact.missing.value(index) == LibraryAbsence::Fatal)
            missing.append(search.name);
        rows +=
            Markup::row({codeMarkup(search.name),
                         search.isFound() ? codeMarkup(search.path()) : tag("b class=changed", tr("not found")),
                         mutedMarkup(taken ? describe(taken->route) : QString()),
                         mutedMarkup(search.neededBy < 0 ? QString() : baseName(binaries.file(search.neededBy).path))});
    }
    Markup content = tag("p", codeMarkup(file.path));
    if (const QString needs = runtimeNeedsText(runtimeNeeds(binaries, artifact)); !needs.isEmpty())
        content += tag("p", tr("It needs at least %1.").arg(needs));
    content += rows.isEmpty() ? tag("p class=muted", whyNoLibraries(binaries, artifact))
                              : Markup::table({tr("Loads"), tr("From"), tr("Found by"), tr("Needed by")}, rows);

    Markup summary = tag("b", baseName(file.path)) + u" "_s + mutedMarkup(describe(file.kind));
    if (!file.target.isEmpty())
        summary += mutedMarkup(tr(", target %1").arg(file.target));
    if (!missing.isEmpty())
        summary += u" "_s + tag("span class=changed", tr("lacks %1").arg(listed(missing, 2)));
    return tag("details", tag("summary", summary) + content);
}

Markup gpuCodeMarkup(const BuildBinaries &binaries)
{
    Markup rows;
    for (const BinaryId id : gpuTable(binaries).files) {
        const BinaryFile &file = binaries.file(id);
        Markup support;
        for (const auto &[fit, gpus] : gpuSupportLines(file))
            support += tag("div", mutedMarkup(fit + u' ') + gpus);
        rows += Markup::row({codeMarkup(baseName(file.path)), gpuCodeText(file), support});
    }
    return Markup::table({tr("File"), tr("GPU code"), tr("Runs on")}, rows);
}

} // namespace

Markup binariesMarkup(const Snapshot &snapshot)
{
    constexpr qsizetype mostUnfolded = 20;
    const BuildBinaries *binaries = snapshot.build.binaries.get();
    if (!binaries || binaries->artifacts.isEmpty())
        return {};
    Markup artifacts;
    for (const Artifact &artifact : binaries->artifacts)
        artifacts += artifactMarkup(*binaries, artifact);
    if (binaries->artifacts.size() > mostUnfolded)
        artifacts = Markup::fold(tr("Programs and libraries: %1").arg(grouped(binaries->artifacts.size())), artifacts);
    const BinariesSummary summary = summarizeBinaries(snapshot);
    return tag("p", tag("b", summary.headline) + u" "_s + summary.rest) + artifacts + gpuCodeMarkup(*binaries);
}

} // namespace buildscope
