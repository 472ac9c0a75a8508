#include "core/analysis/compare/Alignment.h"
#include "core/analysis/compare/SectionRows.h"
#include "core/model/Wording.h"
#include "core/model/binaries/BuildBinaries.h"

namespace buildscope {
namespace {

using State = ComparedCell::State;
using BinaryLine = Alignment<Artifact>::Line;

QString portablePath(const ComparedBuilds &builds, qsizetype index, const QString &path)
{
    const QString shortPath = builds.build(index).binaries->shortPath(path);
    const bool isInside = !builds.options().rawValues && shortPath != path;
    return builds.comparable(index, isInside ? buildMark + u"/"_s + shortPath : path);
}

/// Empty if it is unknown, as for a binary of another machine.
QString loadResult(const BuildBinaries &binaries, const Artifact &artifact)
{
    if (binaries.file(artifact.file).kind >= BinaryKind::Archive || artifact.isForeign)
        return {};
    if (!binaries.fails(artifact))
        return tr("loads");
    QStringList lacking;
    for (const int search : artifact.missing.keys(LibraryAbsence::Fatal))
        lacking.append(binaries.searches.at(search).name);
    if (!artifact.missingLoader.isEmpty())
        lacking.prepend(artifact.missingLoader);
    for (const MissingVersion &missing : artifact.missingVersions)
        lacking.append(missing.version);
    for (const UndefinedSymbol &symbol : lacking.isEmpty() ? artifact.undefined : QList<UndefinedSymbol>())
        lacking.append(symbol.name);
    lacking.removeDuplicates();
    return tr("lacks %1").arg(listed(lacking, 2));
}

QStringList gpuCodeOf(const BinaryFile &file)
{
    QStringList names;
    for (const GpuUnit &unit : file.gpuUnits) {
        for (const GpuCode &code : unit.code)
            names.append(code.architecture + (code.isVirtual ? u"-virtual"_s : u"-real"_s));
    }
    names.removeDuplicates();
    return names;
}

QStringList runtimeVersionsOf(const BinaryFile &file)
{
    return file.runtimeVersions;
}

ComparedRow binaryRow(const ComparedBuilds &builds, const BinaryLine &line, const QString &aspect, const QString &title)
{
    ComparedRow row{.kind = ComparedRow::Kind::Binary,
                    .section = CompareSection::Binaries,
                    .name = aspect.isEmpty() ? line.key : line.key + u": "_s + aspect,
                    .title = title,
                    .rank = aspect.isEmpty() ? 0 : 2};
    row.cells.resize(builds.size());
    const qsizetype first = std::ranges::find_if(line.ofBuild, std::identity()) - line.ofBuild.begin();
    row.subject = {Subject::Kind::Binary, builds.build(first).binaries->file(line.any().file).path};
    return row;
}

/// A build's target that is not built yet is unknown. A folder or wheel without the file lacks it.
ComparedRow loadRow(const ComparedBuilds &builds, const BinaryLine &line)
{
    ComparedRow row = binaryRow(builds, line, {}, line.key);
    for (qsizetype i = 0; i < builds.size(); ++i) {
        const BuildBinaries *binaries = builds.build(i).binaries.get();
        if (const Artifact *artifact = line.ofBuild.at(i))
            row.cells[i] = cellIfKnown(loadResult(*binaries, *artifact), {artifact->origin});
        else if (binaries && binaries->input >= BuildBinaries::Input::Folder)
            row.cells[i].state = State::Absent;
    }
    judgeWords(row);
    return row;
}

ComparedRow fileListRow(const ComparedBuilds &builds, const BinaryLine &line, const QString &aspect,
                        QStringList (*listOf)(const BinaryFile &))
{
    ComparedRow row = binaryRow(builds, line, aspect, tr("%1: %2").arg(line.key, aspect));
    QList<QStringList> lists(builds.size());
    for (qsizetype i = 0; i < builds.size(); ++i) {
        const Artifact *artifact = line.ofBuild.at(i);
        const BinaryFile *file = artifact ? &builds.build(i).binaries->file(artifact->file) : nullptr;
        if (file && file->hasSections) {
            lists[i] = listOf(*file);
            row.cells[i] = builds.settingCell(i, lists.at(i).join(u' '), file->origin);
        }
    }
    judgeLists(row, lists);
    return row;
}

/// What a missing library would have loaded in turn is unknown.
ComparedRow libraryRow(const ComparedBuilds &builds, const BinaryLine &line, const QString &library)
{
    ComparedRow row = binaryRow(builds, line, library, tr("%1: %2").arg(line.key, library));
    for (qsizetype i = 0; i < builds.size(); ++i) {
        const Artifact *artifact = line.ofBuild.at(i);
        const BuildBinaries *binaries = builds.build(i).binaries.get();
        if (!artifact || artifact->isForeign)
            continue;
        const LibrarySearch *search = binaries->search(*artifact, library);
        if (search && search->isFound()) {
            row.cells[i] = cellIfKnown(portablePath(builds, i, search->path()), {search->origin});
        } else if (search) {
            row.cells[i] = {.state = State::NotFound, .origin = search->origin};
            row.rank = 1;
        } else if (artifact->missing.isEmpty()) {
            row.cells[i].state = State::Absent;
        }
    }
    judgeWords(row);
    return row;
}

QList<ComparedRow> rowsOfBinary(const ComparedBuilds &builds, const BinaryLine &line)
{
    QList<ComparedRow> rows{loadRow(builds, line)};
    if (std::ranges::count_if(line.ofBuild, std::identity()) < 2)
        return rows;
    QStringList libraries;
    for (qsizetype i = 0; i < builds.size(); ++i) {
        for (const int search : line.ofBuild.at(i) ? line.ofBuild.at(i)->searches : QList<int>())
            libraries.append(builds.build(i).binaries->searches.at(search).name);
    }
    libraries.removeDuplicates();
    for (const QString &library : libraries)
        rows.append(libraryRow(builds, line, library));
    return rows << fileListRow(builds, line, u"GPU code"_s, gpuCodeOf)
                << fileListRow(builds, line, u"runtime versions"_s, runtimeVersionsOf);
}

ComparedRow libraryPathRow(const ComparedBuilds &builds)
{
    const QString name = u"LD_LIBRARY_PATH"_s;
    ComparedRow row{
        .kind = ComparedRow::Kind::Binary, .section = CompareSection::Binaries, .name = name, .title = name, .rank = 1};
    row.cells.resize(builds.size());
    for (qsizetype i = 0; i < builds.size(); ++i) {
        const BuildBinaries *binaries = builds.build(i).binaries.get();
        if (binaries && binaries->input != BuildBinaries::Input::None)
            row.cells[i] = builds.settingCell(i, binaries->libraryPath, {});
    }
    judgeWords(row);
    return row;
}

} // namespace

QString binaryAspect(const ComparedRow &row)
{
    return row.name.section(u": "_s, 1);
}

QList<ComparedRow> binaryRows(const ComparedBuilds &builds)
{
    Alignment<Artifact> artifacts(builds.size());
    QString loneName; // lone files are compared with each other, whatever they are called
    for (qsizetype i = 0; i < builds.size(); ++i) {
        const BuildBinaries *binaries = builds.build(i).binaries.get();
        if (!binaries)
            continue;
        const bool isLone = binaries->input == BuildBinaries::Input::File;
        for (const Artifact &artifact : binaries->artifacts) {
            if (isLone && loneName.isEmpty())
                loneName = binaries->label(binaries->file(artifact.file));
            artifacts.add(i, isLone ? loneName : binaries->label(binaries->file(artifact.file)), artifact);
        }
    }
    QList<ComparedRow> rows;
    for (const BinaryLine &line : artifacts.lines()) {
        for (ComparedRow &row : rowsOfBinary(builds, line)) {
            if (row.differs() || (builds.options().allRows && isInUse(row)))
                rows.append(std::move(row));
        }
    }
    // Another search path matters only if something is loaded differently.
    if (std::ranges::any_of(rows, &ComparedRow::differs))
        rows.append(libraryPathRow(builds));
    return rows;
}

} // namespace buildscope
