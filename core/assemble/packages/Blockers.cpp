#include "core/assemble/packages/Blockers.h"

#include "core/knowledge/Sentences.h"
#include "core/model/CMakeValue.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"
#include "core/readers/log/LinkerErrors.h"
#include "core/readers/log/NotFoundList.h"

#include <algorithm>

namespace buildscope {
namespace {

PackageSearch &ownerOfFailed(PackageSearches &searches, const QString &variable, Origin origin)
{
    PackageSearch &search = searches.ownerOf(variable, readFindVariable({.name = variable}));
    search.settle(Presence::Missing, Authority::OneAttempt, origin);
    search.package.variables.append(variable);
    search.package.notFound.append(variable);
    return search;
}

void addLinkedNotFound(PackageSearches &searches, const Build &build)
{
    for (const Node &node : build.graph.nodes()) {
        const QString variable = node.isTarget() ? QString() : notFoundVariableIn(node.name);
        // A target's entry outlives the target, and so may name what has been found since.
        const Variable *entry = build.variables.find(variable);
        if (variable.isEmpty() || (entry && !isNotFound(entry->value)))
            continue;
        const Origin origin = entry ? entry->origin : node.evidence.value(0);
        PackageSearch &search = ownerOfFailed(searches, variable, origin);
        search.package.nodes.append(node.name);
        search.block(tr("A target links %1, which is NOTFOUND.").arg(variable), origin);
    }
}

void addUsedNotFound(PackageSearches &searches, const Message &message)
{
    for (const UsedVariable &variable : readNotFoundList(message.body)) {
        PackageSearch &search = ownerOfFailed(searches, variable.name, variable.origin);
        search.block(tr("The project uses %1, which is NOTFOUND.").arg(variable.name), variable.origin);
        search.package.neededBy += variable.targets;
    }
}

void addMissingTarget(PackageSearches &searches, const Message &message)
{
    static const QRegularExpression imported(uR"(\b([\w+-]{1,60})::[\w+.:-]*\w)"_s);
    static const QRegularExpression user(uR"([Tt]arget "([^"]{1,200})\")"_s);
    const auto owner = user.match(message.text);
    const auto link = imported.match(message.text, owner.hasMatch() ? owner.capturedEnd() : 0);
    if (!link.hasMatch())
        return;
    PackageSearch &search = searches.ensure(link.captured(1), PackageKind::Package);
    search.settle(Presence::Missing, Authority::OneAttempt, message.origin);
    search.block(tr("A target links %1, which nothing defines.").arg(link.captured()), message.origin);
    search.package.nodes.append(link.captured());
    if (owner.hasMatch())
        search.package.neededBy.append(owner.captured(1));
}

/// A project's own error, such as "GPU support needs cuDNN", that names something missing.
void addNamedInError(PackageSearches &searches, const Message &message)
{
    if (!message.isProjectsOwn()
        || !containsAny(message.text, {u"need", u"requir", u"found", u"find", u"missing", u"install"},
                        Qt::CaseInsensitive))
        return;
    for (const QString &word : wordsOf(message.text)) {
        if (PackageSearch *search = searches.find(word); search && search->package.state == Presence::Missing)
            search->block(tr("The error that stopped the configure names it."), message.origin);
    }
}

/// pkg-config's error follows its "not found", and older versions of it do not say which module they mean.
void addRequiredModule(PackageSearches &searches, const Message &message, const Run &run)
{
    const LoggedPackage *missed = run.lastMissedBy(message.origin);
    if (PackageSearch *search = missed ? searches.find(missed->name) : nullptr)
        search->block(tr("The project requires it, so the configure stopped."), missed->origin);
}

void addError(PackageSearches &searches, const Message &message, const Run &run)
{
    const QString &text = message.text;
    if (text.contains(u"set to NOTFOUND")) {
        addUsedNotFound(searches, message);
    } else if (text.startsWith(u"Could not find ") && text.contains(u" using the following ")) {
        ownerOfFailed(searches, text.section(u' ', 3, 3), message.origin)
            .block(tr("The project requires it, so the configure stopped."), message.origin);
    } else if (!message.stack.isEmpty() && message.stack.first().file.endsWith(u"FindPkgConfig.cmake")) {
        addRequiredModule(searches, message, run);
    } else if (text.contains(u"target was not found")) {
        addMissingTarget(searches, message);
    } else {
        addNamedInError(searches, message);
    }
}

/// Nothing stops a project from putting a failed result into a command.
void addNotFoundInStep(PackageSearches &searches, const FailedStep &step)
{
    static const QRegularExpression result(uR"((?<![\w.])(?:(?<=-)l)?([A-Za-z_]\w{0,100})-NOTFOUND)"_s);
    for (const LocatedText &line : step.lines) {
        const QString variable = line.text.contains(u"-NOTFOUND") ? result.match(line.text).captured(1) : QString();
        if (variable.isEmpty())
            continue;
        PackageSearch &search = ownerOfFailed(searches, variable, line.origin);
        search.block(tr("A step of the build uses %1, which is NOTFOUND.").arg(variable), line.origin);
        if (!step.target.isEmpty())
            search.package.neededBy.append(step.target);
    }
}

void addLinkerFailures(PackageSearches &searches, const FailedStep &step)
{
    for (const LocatedText &line : step.lines) {
        const QString library = librariesNotFoundIn(line.text).value(0);
        if (library.isEmpty() || line.text.contains(u"-NOTFOUND"))
            continue;
        // The linker is given a target's name when nothing defines that target.
        const QString name = library.endsWith(u".lib") ? baseName(library).chopped(4)
                                                       : library.section(u':', 0, 0, QString::SectionSkipEmpty);
        PackageSearch &search = searches.ensure(name, PackageKind::Library);
        search.settle(Presence::Missing, Authority::OneAttempt, line.origin);
        search.block(tr("The linker cannot find %1.").arg(name), line.origin);
        search.package.nodes.append(name);
        if (!step.target.isEmpty())
            search.package.neededBy.append(step.target);
    }
}

} // namespace

void addBlockers(PackageSearches &searches, const Build &build)
{
    if (build.outcome == Outcome::Succeeded)
        return;
    addLinkedNotFound(searches, build);
    const Run *run = build.lastRun();
    if (!run)
        return;
    for (const Message &message : run->messages) {
        if (message.isError)
            addError(searches, message, *run);
    }
    for (const FailedStep &step : run->failedSteps) {
        addNotFoundInStep(searches, step);
        addLinkerFailures(searches, step);
    }
}

} // namespace buildscope
