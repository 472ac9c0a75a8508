#include "app/cli/Commands.h"
#include "app/cli/ExplainCommand.h"
#include "app/cli/FlagsCommand.h"
#include "app/cli/ImpactCommand.h"
#include "app/cli/LoadsCommand.h"
#include "app/cli/Output.h"
#include "app/cli/RulesCommand.h"
#include "app/cli/TimeCommand.h"
#include "core/input/InputError.h"
#include "core/model/Wording.h"

#include <QCoreApplication>

#include <algorithm>
#include <new>

namespace buildscope {
namespace {

struct Command {
    QString name;
    QString operands;
    QString summary;
    ExitStatus (*run)(CommandLine &);
};

QList<Command> commands()
{
    return {
        {u"show"_s, u"PATH"_s, tr("Say what a build is, what it was built with and what is wrong."), runShow},
        {u"check"_s, u"PATH"_s, tr("List the findings; exit 1 if any is at the threshold."), runCheck},
        {u"graph"_s, u"PATH"_s, tr("Print the targets and their links."), runGraph},
        {u"why"_s, u"PATH FROM TO"_s, tr("Show how FROM comes to depend on TO; exit 1 if it does not."), runWhy},
        {u"flags"_s, u"PATH [TARGET|FILE]"_s, tr("Show how files are compiled, and where each flag comes from."),
         runFlags},
        {u"loads"_s, u"PATH"_s, tr("List what each binary loads; exit 1 if one cannot load."), runLoads},
        {u"time"_s, u"PATH"_s, tr("Say where the build's time went."), runTime},
        {u"impact"_s, u"PATH FILE…"_s, tr("List what is built again when the files change."), runImpact},
        {u"diff"_s, u"PATH PATH…"_s, tr("Compare builds with the first; exit 1 if they differ."), runDiff},
        {u"explain"_s, u"PATH NAME"_s, tr("Say all that is known of a package, target or variable."), runExplain},
        {u"reproduce"_s, u"PATH"_s, tr("Print the command that configures the same way."), runReproduce},
        {u"report"_s, u"PATH…"_s, tr("Write one self-contained HTML page."), runReport},
        {u"pack"_s, u"PATH…"_s, tr("Write one zip that opens anywhere as the same builds."), runPack},
        {u"rules"_s, u"list|test"_s,
         tr("List the rules, or try the signatures on their examples; exit 1 if one fails."), runRules},
    };
}

QString usage()
{
    constexpr int summaryColumn = 28;
    QString text = tr("Usage: buildscope-cli COMMAND [options] PATH…\nInspect what a CMake build left behind.\n\n");
    for (const Command &command : commands()) {
        const QString form = u"  "_s + command.name + u' ' + command.operands;
        text += form.leftJustified(summaryColumn) + command.summary + u'\n';
    }
    return text
           + tr("\nPATH is a build folder, one of its files or an archive; - reads standard input.\n"
                "COMMAND --help lists a command's options; --version prints the version.\n"
                "Exit status: 0 on success, 1 as said above, 2 for wrong arguments or unreadable input.\n");
}

/// Runs a command for one build on each build of a pack. The worst status counts.
ExitStatus runForEach(const Command &command, const QStringList &arguments, const SeveralBuilds &several)
{
    ExitStatus worst = ExitFine;
    for (qsizetype index = 0; index < several.result.packedBuilds.size(); ++index) {
        const QString &build = several.result.packedBuilds.at(index);
        print(
            (index == 0 ? u"# %1 (%2)\n\n"_s : u"\n# %1 (%2)\n\n"_s).arg(several.result.packedNames.at(index), build));
        CommandLine line(command.name, command.operands, command.summary, arguments);
        line.choose(several.path, build);
        try {
            worst = std::max(worst, command.run(line));
        } catch (const CommandError &error) {
            complain(error.message);
            worst = ExitUnusable;
        }
    }
    return worst;
}

ExitStatus run(QStringList arguments)
{
    if (arguments.size() < 2)
        throw CommandError{tr("A command is needed.\n\n%1").arg(usage().trimmed())};
    const QString name = arguments.takeAt(1);
    if (name == u"--help" || name == u"-h" || name == u"help") {
        print(usage());
        return ExitFine;
    }
    if (name == u"--version" || name == u"-v") {
        print(u"buildscope-cli " BUILDSCOPE_VERSION "\n"_s);
        return ExitFine;
    }
    const QList<Command> all = commands();
    const auto command = std::ranges::find(all, name, &Command::name);
    if (command == all.end())
        throw CommandError{tr("There is no command \"%1\".\nSee: buildscope-cli --help").arg(name)};
    CommandLine line(name, command->operands, command->summary, arguments);
    try {
        return command->run(line);
    } catch (const SeveralBuilds &several) {
        if (!line.canRepeatFor(several.path))
            throw;
        return runForEach(*command, arguments, several);
    }
}

} // namespace
} // namespace buildscope

int main(int argc, char *argv[])
{
    using namespace buildscope;
    // Output is UTF-8 whatever the locale, and Qt would warn of any that is not.
    qputenv("LC_ALL", "C.UTF-8");
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName(u"buildscope-cli"_s);
    try {
        return run(programArguments(argc, argv));
    } catch (const SeveralBuilds &several) {
        complain(several.result.error);
    } catch (const CommandError &error) {
        complain(error.message);
    } catch (const InputError &error) {
        complain(error.message);
    } catch (const std::bad_alloc &) {
        complain(buildscope::tr("There is not enough memory for this input."));
    }
    return ExitUnusable;
}
