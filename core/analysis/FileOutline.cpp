#include "core/analysis/FileOutline.h"

#include "core/input/Limits.h"
#include "core/model/ForeignPath.h"
#include "core/model/Sorting.h"
#include "core/model/Wording.h"

#include <QMap>
#include <QSet>

#include <algorithm>

namespace buildscope {
namespace {

using FileRowKind = FileRow::Kind;
using Role = ConfigureInput::Role;

/// What all the paths start with, up to and with a slash.
qsizetype commonFolderLength(const QList<FileRow> &files)
{
    QStringView common = files.first().path;
    for (const FileRow &file : files)
        common = common.first(std::ranges::mismatch(common, file.path).in1 - common.begin());
    return common.lastIndexOf(u'/') + 1;
}

class OutlineBuilder
{
public:
    explicit OutlineBuilder(QString filter)
        : m_filter(std::move(filter))
    {
    }

    QList<FileRow> matching(QList<FileRow> rows) const
    {
        rows.removeIf([this](const FileRow &row) {
            return !row.label.contains(m_filter, Qt::CaseInsensitive)
                   && !row.path.contains(m_filter, Qt::CaseInsensitive);
        });
        return rows;
    }

    int addGroup(int parent, const QString &label, qsizetype count, bool startsOpen)
    {
        const QString number = QString::number(count);
        if (parent > 0)
            return add(parent,
                       {.kind = FileRowKind::Folder, .label = label, .remark = number, .startsOpen = startsOpen});
        return add(parent,
                   {.kind = FileRowKind::Section, .label = u"%1 (%2)"_s.arg(label, number), .startsOpen = startsOpen});
    }

    void addRows(int parent, const QList<FileRow> &rows)
    {
        for (const FileRow &row : rows)
            add(parent, row);
    }

    /// Adds nothing, not even the heading, if no row matches.
    void addSection(const QString &label, const QList<FileRow> &rows, bool startsOpen)
    {
        if (const QList<FileRow> shown = matching(rows); !shown.isEmpty())
            addRows(addGroup(0, label, shown.size(), startsOpen), shown);
    }

    /// Adds the files in their folders, files first. Folders that hold only one other are joined with it.
    void addFolderTree(int parent, const QString &label, const QList<FileRow> &all, bool startsOpen)
    {
        const QList<FileRow> files = matching(all);
        if (files.isEmpty())
            return;
        // The two low characters put a folder's files before its folders, and keep all beneath one folder together.
        const QList<FileRow> sorted = sortedBy(files, [](const FileRow &file) -> QString {
            return file.path.left(file.path.lastIndexOf(u'/') + 1).replace(u'/', u'\2') + u'\1' + file.label;
        });
        addBeneath(addGroup(parent, label, sorted.size(), startsOpen), sorted, commonFolderLength(all), 0);
    }

    QList<FileRow> result() && { return std::move(m_rows); }

private:
    int add(int parent, FileRow row)
    {
        row.parent = parent;
        row.position = static_cast<int>(m_rows.at(parent).children.size());
        m_rows.append(std::move(row));
        m_rows[parent].children.append(static_cast<int>(m_rows.size() - 1));
        return m_rows.at(parent).children.last();
    }

    /// The files are sorted, and share the first `start` characters.
    void addBeneath(int parent, const QList<FileRow> &files, qsizetype start, int depth)
    {
        for (auto file = files.begin(); file != files.end();) {
            const qsizetype slash = file->path.indexOf(u'/', start + 1);
            if (slash < 0 || depth >= limits::folderDepth) {
                add(parent, *file++);
                continue;
            }
            const QStringView folder = QStringView(file->path).first(slash + 1);
            const auto end =
                std::find_if(file, files.end(), [folder](const FileRow &row) { return !row.path.startsWith(folder); });
            const QList<FileRow> inside(file, end);
            const qsizetype length = commonFolderLength(inside);
            addBeneath(addGroup(parent, file->path.sliced(start, length - start - 1), inside.size(), false), inside,
                       length, depth + 1);
            file = end;
        }
    }

    QString m_filter;
    QList<FileRow> m_rows{FileRow()};
};

void addTroubles(OutlineBuilder &outline, const Snapshot &snapshot)
{
    constexpr qsizetype mostOpen = 8;
    QList<FileRow> issues;
    for (const ReadIssue &issue : snapshot.readIssues)
        issues.append({FileRowKind::Issue, issue.message, {}, {}, issue.origin});
    outline.addSection(tr("Read issues"), issues, issues.size() <= mostOpen);
    QList<FileRow> stale;
    for (const StaleSource &source : snapshot.build.structure.staleSources) {
        const QString place =
            source.origin.line == 0 ? baseName(snapshot.describe(source.origin)) + u": "_s : QString();
        stale.append({FileRowKind::Stale, place + source.reason, {}, {}, source.origin});
    }
    outline.addSection(tr("Out of date"), stale, stale.size() <= mostOpen);
}

/// A build tree has a few of these for each of its targets.
bool isOfOneTarget(const Source &source)
{
    const QString &name = source.text.name();
    return name.contains(u".dir/") || name.contains(u".o/")
           || (source.kind == SourceKind::FileApi && name.contains(u"/target-"));
}

QString kindInBrief(SourceKind kind)
{
    switch (kind) {
    case SourceKind::Cache:
        return tr("Cache");
    case SourceKind::Log:
        return tr("Log");
    case SourceKind::CompilerFile:
        return tr("Toolchain");
    case SourceKind::ConfigureYaml:
    case SourceKind::ProbeLog:
        return tr("Probes");
    case SourceKind::TargetDirectories:
    case SourceKind::Makefile2:
    case SourceKind::Ninja:
    case SourceKind::Graphviz:
        return tr("Targets");
    case SourceKind::FileApi:
        return tr("File API");
    case SourceKind::MakefileManifest:
    case SourceKind::Vcpkg:
    case SourceKind::Conanfile:
        return tr("Manifest");
    default:
        return {};
    }
}

void addSources(OutlineBuilder &outline, const Snapshot &snapshot)
{
    QHash<FileId, qsizetype> issueCounts;
    for (const ReadIssue &issue : snapshot.readIssues)
        ++issueCounts[issue.origin.file];
    QSet<FileId> stale;
    for (const StaleSource &source : snapshot.build.structure.staleSources) {
        if (source.origin.line == 0)
            stale.insert(source.origin.file);
    }

    QList<FileRow> mainFiles;
    QList<FileRow> targetFiles;
    for (const Source &source : snapshot.sources) {
        const Origin origin = source.text.origin(0);
        const qsizetype issues = issueCounts.value(origin.file);
        FileRow row{FileRowKind::Source, baseName(source.text.name()), kindInBrief(source.kind), source.text.name(),
                    origin};
        row.needsCare = issues > 0 || stale.contains(origin.file);
        if (row.needsCare)
            row.remark = issues > 0 ? counted(issues, tr("%1 issue"), tr("%1 issues")) : tr("Out of date");
        (isOfOneTarget(source) ? targetFiles : mainFiles).append(row);
    }
    mainFiles = outline.matching(mainFiles);
    const qsizetype count = mainFiles.size() + outline.matching(targetFiles).size();
    if (count == 0)
        return;
    const int section = outline.addGroup(0, tr("Files read"), count, true);
    outline.addRows(section, mainFiles);
    outline.addFolderTree(section, tr("Files of single targets"), targetFiles, false);
}

void addInputs(OutlineBuilder &outline, const BuildStructure &structure)
{
    QMap<Role, QList<FileRow>> rows;
    for (const ConfigureInput &input : structure.inputs)
        rows[input.role].append({FileRowKind::Input, baseName(input.path), {}, input.path, input.origin});
    qsizetype count = 0;
    for (const QList<FileRow> &files : std::as_const(rows))
        count += outline.matching(files).size();
    if (count == 0)
        return;
    const int section = outline.addGroup(0, tr("What makes this build reconfigure"), count, true);
    outline.addFolderTree(section, tr("The project's files"), rows.value(Role::Project), true);
    outline.addFolderTree(section, tr("Packages and other outside files"), rows.value(Role::Package), false);
    outline.addFolderTree(section, tr("Files in the build folder"), rows.value(Role::Generated), false);
    outline.addFolderTree(section, tr("CMake's own modules"), rows.value(Role::CMakeModule), false);
}

void addParts(OutlineBuilder &outline, const QString &label, const QList<NamedPart> &parts)
{
    QList<FileRow> rows;
    for (const NamedPart &part : parts)
        rows.append({FileRowKind::Part, part.name, {}, part.folder, part.origin});
    outline.addSection(label, rows, false);
}

} // namespace

QList<FileRow> fileOutline(const Snapshot &snapshot, const QString &filter)
{
    const BuildStructure &structure = snapshot.build.structure;
    OutlineBuilder outline(filter);
    addTroubles(outline, snapshot);
    addSources(outline, snapshot);
    addInputs(outline, structure);
    addParts(outline, tr("Find modules used"), structure.findModules);
    addParts(outline, tr("Config packages used"), structure.configPackages);
    addParts(outline, tr("Subprojects"), structure.subprojects);
    addParts(outline, tr("External projects"), structure.externalProjects);
    return std::move(outline).result();
}

} // namespace buildscope
