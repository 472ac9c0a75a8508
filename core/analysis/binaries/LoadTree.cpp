#include "core/analysis/binaries/LoadTree.h"

#include "core/model/Sorting.h"
#include "core/model/Wording.h"

#include <QHash>

#include <algorithm>
#include <tuple>

namespace buildscope {
namespace {

std::optional<LibraryTrouble> troubleWith(const BuildBinaries &binaries, const Artifact &artifact, int index)
{
    const LibrarySearch &search = binaries.searches.at(index);
    if (!search.isFound()) {
        const bool isFatal = artifact.missing.value(index) == LibraryAbsence::Fatal;
        return LibraryTrouble{isFatal ? Severity::Error : Severity::Note,
                              search.step(SearchStep::Result::Invalid) ? tr("not a usable library") : tr("not found")};
    }
    const auto version = std::ranges::find(artifact.missingVersions, search.name, &MissingVersion::library);
    if (version != artifact.missingVersions.end())
        return LibraryTrouble{Severity::Error, tr("lacks %1").arg(version->version)};
    const auto stopsIt = [&](const UndefinedSymbol &each) {
        return each.neededBy == search.file && binaries.isFatal(artifact, each);
    };
    if (std::ranges::any_of(artifact.undefined, stopsIt))
        return LibraryTrouble{Severity::Error, tr("has undefined symbols")};
    if (std::ranges::count(artifact.replaced, search.name, &ReplacedLibrary::name) > 0)
        return LibraryTrouble{Severity::Warning, tr("not the file that was linked")};
    return std::nullopt;
}

} // namespace

LoadTree::LoadTree(const BuildBinaries &binaries, const Artifact &artifact)
{
    constexpr int mostDepth = 32;
    QHash<BinaryId, int> rowByFile;
    for (const int index : artifact.searches) {
        const LibrarySearch &search = binaries.searches.at(index);
        Row row{&search, rowByFile.value(search.neededBy, root)};
        if (row.parent != root && m_rows.at(row.parent).depth == mostDepth)
            row.parent = m_rows.at(row.parent).parent;
        row.depth = row.parent == root ? 0 : m_rows.at(row.parent).depth + 1;
        row.trouble = troubleWith(binaries, artifact, index);
        row.isSystem = !row.trouble && search.isFromSystem() && binaries.file(search.file).gpuUnits.isEmpty();
        for (int above = row.parent; above != root && !row.isSystem; above = m_rows.at(above).parent)
            m_rows[above].isSystem = false;
        rowByFile.insert(search.file, static_cast<int>(m_rows.size()));
        m_rows.append(row);
    }
}

QList<int> LoadTree::children(int parent) const
{
    QList<int> found;
    for (int index = parent + 1; index < m_rows.size(); ++index) {
        if (m_rows.at(index).parent == parent && !m_rows.at(index).isSystem)
            found.append(index);
    }
    return found;
}

QList<int> LoadTree::systemRows() const
{
    QList<int> found;
    for (int index = 0; index < m_rows.size(); ++index) {
        if (m_rows.at(index).isSystem)
            found.append(index);
    }
    return found;
}

QList<const Artifact *> artifactsByInterest(const BuildBinaries &binaries)
{
    QList<const Artifact *> artifacts;
    for (const Artifact &artifact : binaries.artifacts)
        artifacts.append(&artifact);
    return sortedBy(artifacts, [&binaries](const Artifact *artifact) {
        const BinaryFile &file = binaries.file(artifact->file);
        return std::tuple(!binaries.fails(*artifact), file.kind != BinaryKind::Program, file.kind != BinaryKind::Module,
                          file.kind, file.name().contains(u"test"), file.path);
    });
}

} // namespace buildscope
