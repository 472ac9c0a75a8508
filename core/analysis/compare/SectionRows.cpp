#include "core/analysis/compare/SectionRows.h"

#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope {

QString pkgConfigModule(const Build &build, const QString &prefix)
{
    return build.variables.value(prefix + u"_MODULE_NAME"_s);
}

ComparedCell::State cellState(Presence presence)
{
    switch (presence) {
    case Presence::Found:
        return ComparedCell::State::Present;
    case Presence::Missing:
        return ComparedCell::State::NotFound;
    case Presence::Off:
        return ComparedCell::State::Off;
    case Presence::Unknown:
        break;
    }
    return ComparedCell::State::Unknown;
}

ComparedRow aspectRow(const ComparedRow &owner, const QString &aspect, const QString &title)
{
    ComparedRow row = owner;
    row.name += u'.' + aspect;
    row.title = title.arg(owner.title);
    for (ComparedCell &cell : row.cells) {
        const bool isLacking = cell.isKnown() && !cell.isPresent();
        cell = {.state = isLacking ? ComparedCell::State::Absent : ComparedCell::State::Unknown, .origin = cell.origin};
    }
    return row;
}

ComparedRow pathRow(const ComparedBuilds &builds, const ComparedRow &owner, const QStringList &paths)
{
    ComparedRow row = aspectRow(owner, u"path"_s, tr("%1 path"));
    for (qsizetype i = 0; i < builds.size(); ++i) {
        if (owner.cells.at(i).isPresent() && !paths.at(i).isEmpty())
            row.cells[i] = builds.settingCell(i, paths.at(i), owner.cells.at(i).origin);
    }
    // Where only one build has the thing, its own row has said all.
    if (std::ranges::count_if(row.cells, &ComparedCell::isPresent) < 2)
        row.cells.fill({});
    builds.judgeSettings(row, paths);
    return row;
}

bool isInUse(const ComparedRow &row)
{
    return std::ranges::any_of(row.cells, [](const ComparedCell &cell) {
        return cell.isPresent() || cell.state == ComparedCell::State::NotFound;
    });
}

} // namespace buildscope
