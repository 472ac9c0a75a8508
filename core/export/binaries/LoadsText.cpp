#include "core/export/binaries/LoadsText.h"

#include "core/analysis/binaries/BinariesSummary.h"
#include "core/analysis/binaries/BinaryWording.h"
#include "core/analysis/binaries/GpuTable.h"
#include "core/analysis/binaries/LoadTree.h"
#include "core/export/FindingsText.h"
#include "core/export/Terminal.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope {
namespace {

/// One binary's libraries, as a tree with aligned columns.
class LibraryLines
{
public:
    LibraryLines(const BuildBinaries &binaries, const LoadTree &tree)
        : m_binaries(binaries)
        , m_tree(tree)
        , m_isOnlyBinary(binaries.artifacts.size() == 1)
    {
        constexpr qsizetype widestName = 44;
        for (const LoadTree::Row &row : tree.rows()) {
            if (!row.isSystem || m_isOnlyBinary)
                m_nameWidth = std::clamp<qsizetype>(2 * row.depth + row.search->name.size(), m_nameWidth, widestName);
        }
    }

    QString beneath(int parent) const
    {
        QString text;
        for (const int index : m_tree.children(parent))
            text += line(m_tree.rows().at(index), m_tree.rows().at(index).depth) + beneath(index);
        return text;
    }

    QString line(const LoadTree::Row &row, int depth) const
    {
        const LibrarySearch &search = *row.search;
        QStringList cells{(QString(2 * depth, u' ') + search.name).leftJustified(m_nameWidth)};
        if (const SearchStep *taken = search.step(SearchStep::Result::Taken))
            cells << m_binaries.shortPath(taken->path) << styled(describe(taken->route), TextStyle::Faint);
        if (row.trouble)
            cells << styled(row.trouble->text,
                            row.trouble->severity == Severity::Error ? TextStyle::Red : TextStyle::Yellow);
        QString text = u"  "_s + cells.join(u"  ") + u'\n';
        for (const SearchStep &step : search.steps) {
            const bool isHidden = step.result == SearchStep::Result::Hidden;
            if (step.result == SearchStep::Result::Taken || !(row.trouble || (isHidden && m_isOnlyBinary)))
                continue;
            // One line stands for the cache and the default folders.
            const bool isNotInSystem = step.result == SearchStep::Result::Absent && step.route >= SearchRoute::Cache;
            if (isNotInSystem && step.route == SearchRoute::Default)
                continue;
            const QString place =
                isNotInSystem ? tr("the system's folders") : u"%1 (%2)"_s.arg(step.path, describe(step.route));
            const QString note = isHidden ? tr("hides %1").arg(place) : place + u": "_s + describe(step.result);
            text += QString(m_nameWidth + 6, u' ') + styled(note, TextStyle::Faint) + u'\n';
        }
        return text;
    }

private:
    const BuildBinaries &m_binaries;
    const LoadTree &m_tree;
    bool m_isOnlyBinary;
    qsizetype m_nameWidth = 0;
};

QString gpuLines(const BinaryFile &file, int width)
{
    QString text = wrapped(tr("GPU code: %1").arg(gpuCodeText(file)), width, 2);
    for (const auto &[label, gpus] : gpuSupportLines(file))
        text += wrapped(label + u' ' + gpus, width, 4);
    return text;
}

QString artifactText(const BuildBinaries &binaries, const Artifact &artifact, int width)
{
    const BinaryFile &file = binaries.file(artifact.file);
    QStringList about{describe(file.kind), file.target.isEmpty() ? QString() : tr("target %1").arg(file.target),
                      describePlace(file.declaredAt)};
    about.removeAll(QString());
    QString text = styled(binaries.shortPath(file.path), TextStyle::Bold) + u"  "_s
                   + styled(about.join(u", "), TextStyle::Faint) + u'\n';
    if (const QString why = whyNoLibraries(binaries, artifact); !why.isEmpty() && file.kind < BinaryKind::Archive)
        text += wrapped(why, width, 2);

    const LoadTree tree(binaries, artifact);
    const LibraryLines lines(binaries, tree);
    text += lines.beneath(LoadTree::root);
    const QList<int> system = tree.systemRows();
    if (binaries.artifacts.size() == 1) {
        for (const int index : system)
            text += lines.line(tree.rows().at(index), 0);
    } else if (!system.isEmpty()) {
        const QString count = counted(system.size(), tr("%1 system library"), tr("%1 system libraries"));
        text += u"  "_s + styled(count, TextStyle::Faint) + u'\n';
    }

    if (const QString needs = runtimeNeedsText(runtimeNeeds(binaries, artifact)); !needs.isEmpty())
        text += wrapped(tr("Needs at least %1.").arg(needs), width, 2);
    if (artifact.undefinedCount > 0 && !binaries.fails(artifact)) {
        text += wrapped(counted(artifact.undefinedCount, tr("%1 symbol has to come from the program that loads it."),
                                tr("%1 symbols have to come from the program that loads it.")),
                        width, 2);
    }
    if (!file.gpuUnits.isEmpty())
        text += gpuLines(file, width);
    return text;
}

} // namespace

QString loadsText(const Snapshot &snapshot, int width)
{
    const BuildBinaries &binaries = *snapshot.build.binaries;
    QString text;
    QList<BinaryId> loadedGpuFiles = gpuTable(binaries).files;
    for (const Artifact *artifact : artifactsByInterest(binaries)) {
        text += artifactText(binaries, *artifact, width) + u'\n';
        loadedGpuFiles.removeOne(artifact->file);
    }
    for (const BinaryId id : std::as_const(loadedGpuFiles)) {
        text += styled(binaries.file(id).path, TextStyle::Bold) + u'\n';
        text += gpuLines(binaries.file(id), width) + u'\n';
    }
    const QList<Finding> findings = binariesFindings(snapshot);
    const BinariesSummary summary = summarizeBinaries(snapshot);
    text += findingsText(snapshot, findings, width);
    text += styled(summary.severity ? findingsTally(findings) + u'.' : summary.headline, TextStyle::Bold) + u'\n';
    return text + styled(wrapped(summary.rest, width).chopped(1), TextStyle::Faint) + u'\n';
}

} // namespace buildscope
