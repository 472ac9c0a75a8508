#include "core/analysis/compare/Alignment.h"
#include "core/analysis/compare/SectionRows.h"
#include "core/knowledge/FileNames.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

namespace buildscope {
namespace {

using State = ComparedCell::State;
using ToolLine = Alignment<Tool>::Line;

ComparedRow toolchainRow(const QString &name, const QString &title, const Subject &subject)
{
    return {.kind = ComparedRow::Kind::Tool,
            .section = CompareSection::Toolchain,
            .name = name,
            .title = title,
            .subject = subject};
}

/// The cache entry that states it or else the line of the log that does.
Origin originOf(const Build &build, const QString &variable, const QString &text)
{
    if (const Variable *entry = build.variables.find(variable))
        return entry->origin;
    const Run *run = build.lastRun();
    if (!run)
        return {};
    const auto line =
        std::ranges::find_if(run->lines, [&](const LocatedText &each) { return each.text.contains(text); });
    if (line != run->lines.end())
        return line->origin;
    return run->command.origin.isValid() ? run->command.origin : run->origin;
}

ComparedRow identityRow(const ComparedBuilds &builds, const QString &name, const QString &title, QString Build::*field,
                        const QString &variable)
{
    ComparedRow row = toolchainRow(name, title, {Subject::Kind::Variable, variable});
    QList<MakeAndVersion> versions;
    for (qsizetype i = 0; i < builds.size(); ++i) {
        const QString &text = builds.build(i).*field;
        row.cells.append(cellIfKnown(text, {originOf(builds.build(i), variable, text)}));
        versions.append({{}, text});
    }
    judgeVersions(row, versions);
    return row;
}

ComparedCell toolCell(const ComparedBuilds &builds, qsizetype index, const QString &id, const Tool *tool)
{
    if (tool && tool->state != Presence::Unknown) {
        return {.state = cellState(tool->state),
                .value = tool->state == Presence::Found ? tool->headline() : QString(),
                .origin = tool->evidence.value(0)};
    }
    // Any search leaves entries in a cache. A compiler can be forced past it, and the system is never in it.
    const bool isUntraced = !tool || tool->evidence.isEmpty();
    const bool leavesTraces = !isOneOf(id, {u"c", u"cxx", u"system"});
    const bool hasWholeCache = builds.build(index).hasCache && !builds.hasStopped(index);
    return {.state = hasWholeCache && isUntraced && leavesTraces ? State::Absent : State::Unknown};
}

/// The reference BLAS has no vendor, and is another library than those that have.
QString makeOf(const Tool &tool)
{
    return tool.id == u"blas" && tool.vendor.isEmpty() && libraryStem(tool.path) == u"blas" ? u"libblas"_s
                                                                                            : tool.vendor;
}

ComparedRow toolRow(const ComparedBuilds &builds, const ToolLine &line)
{
    ComparedRow row = toolchainRow(line.key, line.any().title, {Subject::Kind::Tool, line.key});
    QList<MakeAndVersion> versions(builds.size());
    for (qsizetype i = 0; i < builds.size(); ++i) {
        const Tool *tool = line.ofBuild.at(i);
        row.cells.append(toolCell(builds, i, line.key, tool));
        if (tool) // a system is told by its processor; the release of its kernel has no bearing on a build
            versions[i] = {makeOf(*tool), line.key == u"system" ? tool->architectures.value(0) : tool->version};
    }
    judgeVersions(row, versions);
    return row;
}

ComparedRow architecturesRow(const ComparedRow &owner, const QList<Tool> &tools)
{
    ComparedRow row = aspectRow(owner, u"architectures"_s, tr("%1 architectures"));
    QList<QStringList> lists;
    for (qsizetype i = 0; i < tools.size(); ++i) {
        lists.append(tools.at(i).architectures);
        if (owner.cells.at(i).isPresent())
            row.cells[i] = cellIfKnown(lists.last().join(u' '), tools.at(i).evidence);
    }
    judgeLists(row, lists);
    return row;
}

ComparedRow hostRow(const ComparedRow &owner, const QList<Tool> &tools)
{
    ComparedRow row = aspectRow(owner, u"host"_s, tr("%1 host compiler"));
    QList<MakeAndVersion> versions;
    for (qsizetype i = 0; i < tools.size(); ++i) {
        const HostCompiler &host = tools.at(i).host;
        if (owner.cells.at(i).isPresent())
            row.cells[i] = cellIfKnown(compilerName(host.vendor, host.version), host.evidence);
        versions.append({host.vendor, host.version});
    }
    judgeVersions(row, versions);
    return row;
}

QList<ComparedRow> rowsOfTool(const ComparedBuilds &builds, const ToolLine &line)
{
    ComparedRow row = toolRow(builds, line);
    if (line.key == u"system")
        return {row};
    // A tool that came or went says more than one that changed.
    const bool wasPresent = row.reference().isPresent();
    const auto cameOrWent = [=](const ComparedCell &cell) { return cell.differs() && cell.isPresent() != wasPresent; };
    row.rank = std::ranges::any_of(row.cells, cameOrWent) ? -1 : 0;

    QList<Tool> tools;
    QStringList paths;
    for (const Tool *tool : line.ofBuild) {
        tools.append(tool ? *tool : Tool());
        paths.append(tools.last().path);
    }
    return {row, pathRow(builds, row, paths), architecturesRow(row, tools), hostRow(row, tools)};
}

} // namespace

QList<ComparedRow> toolchainRows(const ComparedBuilds &builds)
{
    Alignment<Tool> tools(builds.size());
    for (qsizetype i = 0; i < builds.size(); ++i) {
        for (const Tool &tool : builds.build(i).toolchain)
            tools.add(i, tool.id, tool);
    }
    QList<ComparedRow> rows;
    for (const ToolLine &line : tools.lines())
        rows += rowsOfTool(builds, line);
    rows.append(identityRow(builds, u"generator"_s, tr("Generator"), &Build::generator, u"CMAKE_GENERATOR"_s));
    rows.append(identityRow(builds, u"cmake"_s, tr("CMake"), &Build::cmakeVersion, u"CMAKE_CACHE_MAJOR_VERSION"_s));
    rows.removeIf([](const ComparedRow &row) { return !isInUse(row); });
    return rows;
}

} // namespace buildscope
