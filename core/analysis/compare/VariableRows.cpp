#include "core/analysis/VariableGroups.h"
#include "core/analysis/compare/Alignment.h"
#include "core/analysis/compare/SectionRows.h"
#include "core/analysis/compare/VariableRole.h"

#include <limits>

namespace buildscope {
namespace {

using VariableLine = Alignment<Variable>::Line;

QStringList buildTypesOf(const ComparedBuilds &builds)
{
    QStringList types;
    for (qsizetype i = 0; i < builds.size(); ++i)
        types.append(builds.build(i).buildType.toUpper());
    return types.contains(QString()) ? QStringList() : types;
}

bool isWrittenAlike(const VariableLine &line)
{
    const Variable *first = line.ofBuild.first();
    return first && std::ranges::all_of(line.ofBuild, [first](const Variable *other) {
               return other && other->value == first->value;
           });
}

/// A -D option has no type and is never advanced, so a cache's word on what it is counts for more.
const Variable &bestDescribed(const VariableLine &line)
{
    const auto typed = std::ranges::find_if(line.ofBuild, [](const Variable *variable) {
        return variable && variable->type != VariableType::Uninitialized;
    });
    return typed == line.ofBuild.end() ? line.any() : **typed;
}

/// CMake caches a -D option before it reads the project, so even a configure that stopped would show it.
bool wasGivenToAny(const ComparedBuilds &builds, const VariableLine &line)
{
    for (qsizetype i = 0; i < builds.size(); ++i) {
        const Run *run = builds.build(i).lastRun();
        if (line.ofBuild.at(i) && (line.ofBuild.at(i)->wasGiven() || (run && run->options.find(line.key))))
            return true;
    }
    return false;
}

int variableRank(const ComparedRow &row, VariableRole role)
{
    constexpr int roleCount = static_cast<int>(VariableRole::Bookkeeping) + 1;
    const int byChange = rankOfChange(row);
    if (role == VariableRole::Foundation && byChange < 2)
        return row.name == u"CMAKE_BUILD_TYPE" ? std::numeric_limits<int>::min() : 0;
    // Filling in a blank is as deliberate as turning a switch.
    const auto isEmpty = [](const ComparedCell &cell) { return cell.state == ComparedCell::State::Empty; };
    if (role == VariableRole::Choice && std::ranges::any_of(row.cells, isEmpty))
        role = VariableRole::Switch;
    return roleCount * byChange + static_cast<int>(role);
}

ComparedRow variableRow(const ComparedBuilds &builds, const VariableLine &line, VariableRole role)
{
    ComparedRow row{.kind = ComparedRow::Kind::Variable,
                    .section = role <= VariableRole::Choice ? CompareSection::Options : CompareSection::Variables,
                    .name = line.key,
                    .title = line.key,
                    .isMinor = role >= VariableRole::Internal,
                    .subject = {Subject::Kind::Variable, line.key}};
    row.cells.resize(builds.size());
    QStringList written(builds.size());
    for (qsizetype i = 0; i < builds.size(); ++i) {
        if (const Variable *variable = line.ofBuild.at(i)) {
            row.cells[i] = builds.settingCell(i, variable->value, variable->origin);
            written[i] = variable->value;
        } else if (builds.build(i).hasCache && (!builds.hasStopped(i) || wasGivenToAny(builds, line))) {
            row.cells[i].state = ComparedCell::State::Absent;
        }
    }
    builds.judgeSettings(row, written);
    if (const QString ending = u"_VERSION"_s; line.key.endsWith(ending)) {
        QStringList modules;
        for (qsizetype i = 0; i < builds.size(); ++i)
            modules.append(pkgConfigModule(builds.build(i), line.key.chopped(ending.size())));
        keepOrderWithinLibrary(row, modules);
    }

    row.rank = variableRank(row, role);
    return row;
}

} // namespace

QList<ComparedRow> variableRows(const ComparedBuilds &builds)
{
    Alignment<Variable> variables(builds.size());
    for (qsizetype i = 0; i < builds.size(); ++i) {
        for (const Variable &variable : settingsOf(builds.build(i)))
            variables.add(i, variable.name, variable);
    }

    const CompareOptions &options = builds.options();
    const QStringList buildTypes = buildTypesOf(builds);
    QList<ComparedRow> rows;
    for (const VariableLine &line : variables.lines()) {
        if (!options.allRows && isWrittenAlike(line))
            continue;
        const VariableRole role = roleOf(bestDescribed(line), buildTypes);
        if (role == VariableRole::Bookkeeping && !options.rawValues)
            continue;
        if (ComparedRow row = variableRow(builds, line, role); options.allRows || row.differs())
            rows.append(std::move(row));
    }
    return rows;
}

} // namespace buildscope
