#include "app/cli/FlagsCommand.h"

#include "app/cli/Output.h"
#include "core/analysis/flags/FlagListing.h"
#include "core/export/flags/FlagsJson.h"
#include "core/export/flags/FlagsText.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

#include <QFileInfo>

namespace buildscope {
namespace {

CommandError notCompiled(const Build &build, const QString &name)
{
    if (const auto node = build.graph.find(name); node && build.graph.node(*node).isTarget())
        return {tr("The target \"%1\" compiles no file.").arg(name)};
    QStringList similar;
    for (const TargetFlags &target : build.flags->targets) {
        if (target.name.contains(name, Qt::CaseInsensitive))
            similar.append(target.name);
        for (const FlagGroup &group : target.groups) {
            for (const CompileUnit &unit : group.units) {
                if (baseName(unit.file).contains(baseName(name), Qt::CaseInsensitive))
                    similar.append(pathFrom(build.sourceFolder, unit.file));
            }
        }
    }
    similar.removeDuplicates();
    const QString unknown = tr("There is no target or compiled file \"%1\" in this build.").arg(name);
    return {similar.isEmpty() ? unknown : tr("%1 Names like it: %2.").arg(unknown, listed(similar, 6))};
}

/// The name is a target's, or else a path from the current folder, or else the end of a path.
FlagQuery queryFor(const Build &build, const QString &name)
{
    if (name.isEmpty() || build.flags->target(name))
        return {.target = name};
    for (const QString &file : {normalPath(QFileInfo(name).absoluteFilePath()), normalPath(name)}) {
        if (!selectUnits(*build.flags, {.file = file}).isEmpty())
            return {.file = file};
    }
    throw notCompiled(build, name);
}

void printCommands(const BuildFlags &flags, const FlagSelection &selection)
{
    for (const SelectedTarget &target : selection) {
        for (const SelectedGroup &group : target.groups) {
            if (flags.setOf(*group.group).compiler.isEmpty())
                throw CommandError{tr("The inputs do not name the compiler. Open the whole build folder.")};
            for (const CompileUnit *unit : group.units)
                print(compileCommand(flags, *group.group, *unit) + u'\n');
        }
    }
}

} // namespace

ExitStatus runFlags(CommandLine &line)
{
    line.addOption(
        {u"flag"_s, tr("Only the files with a flag that contains this text; exit 1 if there is none."), u"TEXT"_s});
    line.addOption({u"commands"_s, tr("Print the command that compiles each file.")});
    line.addFormats({u"text"_s, u"json"_s});
    const QStringList operands = line.parse();
    const bool isJson = line.format() == u"json";
    if (isJson && line.isSet(u"commands"_s))
        line.reject(tr("--commands prints text: leave out --format json."));

    const SnapshotPtr snapshot = line.load(operands.first(), LoadPart::Flags);
    const Build &build = snapshot->build;
    for (const ReadIssue &issue : snapshot->readIssues)
        complain(issue.origin.isValid() ? snapshot->describe(issue.origin) + u": "_s + issue.message : issue.message);
    if (!build.flags || build.flags->targets.isEmpty())
        throw CommandError{whyNoFlags(build)};

    FlagQuery query = queryFor(build, operands.value(1));
    query.flag = line.value(u"flag"_s);
    const FlagSelection selection = selectUnits(*build.flags, query);
    if (isJson)
        writeFlagsJson(*snapshot, selection, print);
    else if (selection.isEmpty())
        complain(tr("No flag contains \"%1\".").arg(query.flag));
    else if (line.isSet(u"commands"_s))
        printCommands(*build.flags, selection);
    else if (operands.size() > 1 || !query.flag.isEmpty())
        print(flagsDetailText(build, selection, query.flag, outputWidth()));
    else
        print(flagsTableText(build, selection));
    return selection.isEmpty() ? ExitNo : ExitFine;
}

} // namespace buildscope
