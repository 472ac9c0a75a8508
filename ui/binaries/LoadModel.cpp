#include "ui/binaries/LoadModel.h"

#include "core/analysis/binaries/BinaryWording.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"
#include "ui/common/ItemTree.h"

#include <algorithm>

namespace buildscope {
namespace {

QString shownFolder(const BuildBinaries &binaries, const QString &path)
{
    const bool isBelow = binaries.input != BuildBinaries::Input::File && isUnder(path, binaries.path);
    return parentFolder(isBelow ? baseName(binaries.path) + u'/' + binaries.shortPath(path) : path);
}

bool isNamedBy(const Subject &subject, const BinaryFile &file)
{
    return subject.kind == Subject::Kind::Node ? file.target == subject.name : file.path == subject.name;
}

bool isNamedBy(const Subject &subject, const LibrarySearch &search, const BuildBinaries &binaries)
{
    if (search.isFound() && isNamedBy(subject, binaries.file(search.file)))
        return true;
    return subject.name == (subject.kind == Subject::Kind::Node ? search.linkedNode : search.name);
}

} // namespace

LoadModel::LoadModel(QObject *parent)
    : TreeModel({tr("Loads"), tr("From"), tr("Found by")}, parent)
{
}

void LoadModel::setSnapshot(const SnapshotPtr &snapshot)
{
    rebuild([&] {
        m_trees.clear();
        m_snapshot = snapshot;
        return topItems();
    });
}

void LoadModel::setFilter(const QString &text)
{
    m_filter = text;
    rebuild([this] { return topItems(); });
}

const LoadTree::Row *LoadModel::libraryOf(const LoadItem &item) const
{
    return item.row < 0 ? nullptr : &treeOf(item.artifact).rows().at(item.row);
}

Subject LoadModel::subjectOf(const LoadItem &item) const
{
    const LoadTree::Row *library = libraryOf(item);
    if (library && !library->search->isFound())
        return {Subject::Kind::Binary, library->search->name};
    const BinaryFile &file = binaries().file(library ? library->search->file : item.artifact->file);
    // Other views know a target, and so can follow.
    return !library && !file.target.isEmpty() ? Subject{Subject::Kind::Node, file.target}
                                              : Subject{Subject::Kind::Binary, file.path};
}

QModelIndex LoadModel::indexOf(const Subject &subject, const Artifact *preferred) const
{
    const auto isLibrary = [&](const LoadItem &item) {
        return item.row >= 0 && isNamedBy(subject, *libraryOf(item)->search, binaries());
    };
    QModelIndex library;
    for (int row = 0; row < rowCount(); ++row) {
        const Artifact *artifact = itemAt(index(row, 0))->artifact;
        if (isNamedBy(subject, binaries().file(artifact->file)))
            return index(row, 0);
        const bool isLoaded = std::ranges::any_of(
            artifact->searches, [&](int each) { return isNamedBy(subject, binaries().searches.at(each), binaries()); });
        if (isLoaded && (!library.isValid() || artifact == preferred))
            library = findRow(isLibrary, index(row, 0));
    }
    return library;
}

QModelIndex LoadModel::worstBeneath(const QModelIndex &binary) const
{
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        const auto isThatBad = [&](const LoadItem &item) {
            return item.row >= 0 && libraryOf(item)->trouble && libraryOf(item)->trouble->severity == severity;
        };
        if (const QModelIndex found = findRow(isThatBad, binary); found.isValid())
            return found;
    }
    return binary;
}

bool LoadModel::hasChildren(const QModelIndex &parent) const
{
    const LoadItem *item = parent.column() == 0 ? itemAt(parent) : nullptr;
    return item && item->row == LoadTree::root ? !item->artifact->searches.isEmpty() : TreeModel::hasChildren(parent);
}

QList<LoadItem> LoadModel::childrenOf(const LoadItem &item) const
{
    const LoadTree &tree = treeOf(item.artifact);
    QList<int> rows;
    if (!matches(*item.artifact)) {
        for (int row = 0; row < tree.rows().size() && item.row == LoadTree::root; ++row) {
            if (matches(*tree.rows().at(row).search))
                rows.append(row);
        }
    } else if (item.row == LoadItem::systemHeading) {
        rows = tree.systemRows();
    } else {
        rows = tree.children(item.row);
        if (item.row == LoadTree::root && !tree.systemRows().isEmpty())
            rows.append(LoadItem::systemHeading);
    }
    QList<LoadItem> items;
    for (const int row : std::as_const(rows))
        items.append({item.artifact, row});
    return items;
}

QVariant LoadModel::cellData(const LoadItem &item, int column, int role) const
{
    if (item.row == LoadTree::root)
        return binaryData(*item.artifact, column, role);
    if (const LoadTree::Row *library = libraryOf(item))
        return libraryData(*library, column, role);
    if (role == Qt::DisplayRole && column == NameColumn)
        return counted(treeOf(item.artifact).systemRows().size(), tr("%1 system library"), tr("%1 system libraries"));
    if (role == Qt::DecorationRole && column == NameColumn)
        return icon(u"folder"_s, Tone::Muted);
    return role == ToneRole ? static_cast<int>(Tone::Muted) : QVariant();
}

QVariant LoadModel::binaryData(const Artifact &artifact, int column, int role) const
{
    const BinaryFile &file = binaries().file(artifact.file);
    const bool fails = binaries().fails(artifact);
    if (role == Qt::DisplayRole) {
        const QString remark = fails                ? tr("cannot load")
                               : artifact.isForeign ? tr("for %1").arg(file.machine)
                                                    : QString();
        return QStringList{file.name(), shownFolder(binaries(), file.path), remark}.at(column);
    }
    if (role == SectionRole)
        return file.kind == BinaryKind::Program;
    if (role == ToneRole && column == RouteColumn)
        return static_cast<int>(fails ? Tone::Bad : Tone::Muted);
    if (role != Qt::DecorationRole || column != NameColumn)
        return {};
    if (fails || !artifact.replaced.isEmpty())
        return icon(fails ? Severity::Error : Severity::Warning);
    return artifact.isForeign || !artifact.missing.isEmpty() ? icon(Severity::Note) : icon(u"check"_s, Tone::Good);
}

QVariant LoadModel::libraryData(const LoadTree::Row &row, int column, int role) const
{
    const SearchStep *taken = row.search->step(SearchStep::Result::Taken);
    if (role == Qt::DisplayRole) {
        if (column == NameColumn)
            return row.search->name;
        if (!taken)
            return column == FolderColumn && row.trouble ? row.trouble->text : QString();
        return column == FolderColumn ? shownFolder(binaries(), taken->path) : describe(taken->route);
    }
    if (role == ToneRole && row.trouble && column != RouteColumn)
        return static_cast<int>(toneOf(row.trouble->severity));
    if (role == Qt::DecorationRole && column == NameColumn)
        return row.trouble ? icon(row.trouble->severity) : icon(u"check"_s, Tone::Muted);
    return role == Qt::AccessibleDescriptionRole && row.trouble ? row.trouble->text : QVariant();
}

const LoadTree &LoadModel::treeOf(const Artifact *artifact) const
{
    return m_trees.try_emplace(artifact, binaries(), *artifact).first->second;
}

QList<LoadItem> LoadModel::topItems() const
{
    if (!m_snapshot || !m_snapshot->build.binaries)
        return {};
    QList<LoadItem> items;
    for (const Artifact *artifact : artifactsByInterest(binaries())) {
        const auto isMatch = [this](int index) { return matches(binaries().searches.at(index)); };
        if (matches(*artifact) || std::ranges::any_of(artifact->searches, isMatch))
            items.append({artifact});
    }
    return items;
}

bool LoadModel::matches(const Artifact &artifact) const
{
    const BinaryFile &file = binaries().file(artifact.file);
    return binaries().shortPath(file.path).contains(m_filter, Qt::CaseInsensitive)
           || file.target.contains(m_filter, Qt::CaseInsensitive);
}

bool LoadModel::matches(const LibrarySearch &search) const
{
    return search.name.contains(m_filter, Qt::CaseInsensitive)
           || binaries().shortPath(search.path()).contains(m_filter, Qt::CaseInsensitive);
}

} // namespace buildscope
