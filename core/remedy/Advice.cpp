#include "core/remedy/Advice.h"

#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope {

Remedy remedyOf(const Advice &advice, const BuildSetup &setup)
{
    const QList<Command> commands =
        advice.commands + (advice.configure ? configureCommands(*advice.configure, setup) : QList<Command>());
    if (commands.isEmpty())
        return {advice.text};
    Remedy remedy{advice.text, commandLine(commands, setup.environment().shell())};
    remedy.needsEditing = remedy.command.contains(placeholderPrefix);

    const Run &run = setup.run();
    const auto isUnexpanded = [](const Variable &option) { return option.value.contains(u'$'); };
    if (advice.configure && !setup.build().hasCache && std::ranges::any_of(run.options, isUnexpanded)) {
        remedy.text += u' ' + tr("Where an option holds a $, put in what your shell made of it.");
        remedy.needsEditing = true;
    }
    if (advice.configure && advice.configure->isFresh && !setup.build().hasCache && !run.showsCommand()
        && !setup.environment().has(u"pip"))
        remedy.text += u' ' + tr("This needs a fresh cache. The log does not show your other options, so add them.");
    return remedy;
}

} // namespace buildscope
