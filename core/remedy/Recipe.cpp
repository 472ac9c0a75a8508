#include "core/remedy/Recipe.h"

#include "core/knowledge/OptionNames.h"
#include "core/model/ForeignPath.h"
#include "core/model/Language.h"
#include "core/model/Pattern.h"
#include "core/model/ShellWords.h"
#include "core/model/Sorting.h"
#include "core/model/Version.h"
#include "core/model/Wording.h"
#include "core/remedy/Choices.h"

#include <algorithm>

namespace buildscope {
namespace {

/// The run that shows the last configure's command. A restart after a cache reset has none of its own.
const Run *commandedRun(const Build &build)
{
    for (auto run = build.runs.crbegin(); run != build.runs.crend(); ++run) {
        if (run != build.runs.crbegin() && !run->reset)
            break;
        if (run->showsCommand())
            return &*run;
    }
    return nullptr;
}

Variables loggedCompilers(const Build &build)
{
    Variables compilers;
    for (const Run &run : build.runs) {
        for (const LoggedCompiler &compiler : run.compilers) {
            if (isAbsolutePath(compiler.path))
                compilers.set({.name = compilerVariable(compiler.language),
                               .type = VariableType::Uninitialized,
                               .value = compiler.path});
        }
    }
    return compilers;
}

QString basisOf(const Build &build, const Run *run, bool usesCache)
{
    if (run && !usesCache)
        return tr("These are the options of the command in line %1 of the log.").arg(run->command.origin.line);
    if (build.hasCache)
        return tr("A cache does not record which values were defaults, so this sets every option, whether or not "
                  "someone chose it. The results of searches and probes are left for CMake to find again.");
    return tr("Without a cache or a logged command, the options are unknown. This is only what the input shows.");
}

bool namesMachineFolder(const QString &text)
{
    // A second slash tells a path from a flag of Microsoft's.
    static const QRegularExpression path(uR"((?:^|[;=,\s"]|-[IL])((?:[A-Za-z]:[/\\]|/[^/\s;]++/)[^;]{0,16}))"_s);
    for (auto matches = path.globalMatch(text); matches.hasNext();) {
        if (!startsWithAny(matches.next().capturedView(1),
                           {u"/usr/", u"/bin/", u"/opt/rocm", u"/opt/intel", u"/opt/homebrew", u"C:/Program Files"}))
            return true;
    }
    return false;
}

int rankOf(const Variable &variable)
{
    if (variable.name == u"CMAKE_BUILD_TYPE")
        return 0;
    if (isToolChoice(variable))
        return 1;
    if (variable.name.count(u'_') == 1 && endsWithAny(variable.name, {u"_CUDA", u"_ROCM", u"_HIP", u"_GPU", u"_MPI"}))
        return 2;
    if (variable.name.startsWith(u"CMAKE_"))
        return 3;
    return isSwitchVerb(variable.name.section(u'_', 0, 0)) ? 4 : 5;
}

/// On the machine that made the build its paths are good. Elsewhere only the tools stay, as nothing works without them.
void addChoices(Recipe &recipe, const Variables &choices, bool isLocal)
{
    QStringList keptPaths;
    for (const Variable &choice : choices) {
        const bool isMachinePath = (choice.value.contains(u'/') || choice.value.contains(u'\\'))
                                   && namesMachineFolder(recipe.aroundSourceFolder(choice.value).join(u'.'));
        const bool isKept = !isMachinePath || isLocal || isToolChoice(choice);
        (isKept ? recipe.choices : recipe.foreignPaths).append(choice);
        if (isMachinePath && isKept)
            keptPaths.append(choice.name);
    }
    recipe.choices = sortedBy(recipe.choices, rankOf);
    if (!keptPaths.isEmpty())
        recipe.caveats.append(tr("On another machine, adjust the paths in %1.").arg(listed(keptPaths, 8)));
}

void addCaveats(Recipe &recipe, const Build &build, const Run *run)
{
    const auto hasDollar = [](const Variable &option) { return option.value.contains(u'$'); };
    if (run && (std::ranges::any_of(run->options, hasDollar) || std::ranges::any_of(run->environment, hasDollar)))
        recipe.caveats.append(
            tr("Each $ is kept as the log has it. Where a shell was to expand it, put in the value."));
    if (build.outcome == Outcome::Failed || build.outcome == Outcome::Looping)
        recipe.caveats.append(tr("The original did not succeed, so expect this to fail in the same way."));
    recipe.caveats.append(tr("The environment (PATH, modules, conda) is not recorded, and decides what is found."));
}

/// A path in the old build folder moves to the same place in the new one, so that the old build is left alone.
QString inNewBuild(const QString &path, const Build &build, const QString &newFolder)
{
    if (build.sourceFolder.isEmpty() || build.buildFolder.isEmpty() || isUnder(build.sourceFolder, build.buildFolder)
        || !isUnder(path, build.buildFolder))
        return path;
    return build.sourceFolder + u'/' + newFolder + path.mid(build.buildFolder.size());
}

/// Whether what stands between the two is a whole path or its first folders, and not a part of some longer name.
bool boundsFolder(QStringView before, QStringView after)
{
    return (before.isEmpty() || before.back().isSpace() || endsWithAny(before, {u";", u"=", u",", u"\"", u"-I", u"-L"}))
           && (after.isEmpty() || startsWithAny(after, {u"/", u";", u",", u"\"", u" -"}));
}

} // namespace

QStringList Recipe::aroundSourceFolder(const QString &value) const
{
    if (oldSourceFolder.size() < 2)
        return {value};
    QStringList pieces;
    qsizetype done = 0;
    for (qsizetype at = value.indexOf(oldSourceFolder); at >= 0;) {
        const qsizetype end = at + oldSourceFolder.size();
        if (boundsFolder(QStringView(value).first(at), QStringView(value).sliced(end))) {
            pieces.append(value.sliced(done, at - done));
            done = end;
        }
        at = value.indexOf(oldSourceFolder, end);
    }
    return pieces << value.sliced(done);
}

std::optional<Recipe> recipeOf(const Build &build)
{
    const Run *run = commandedRun(build);
    ChosenOptions chosen = chosenOptions(build, run);
    if (!run && !build.hasCache)
        chosen.options = loggedCompilers(build);
    if (!run && chosen.options.isEmpty() && chosen.generator.isEmpty())
        return std::nullopt;

    const QString folder = u"build-reproduced"_s;
    Recipe recipe{.generator = chosen.generator,
                  .platform = chosen.platform,
                  .toolset = chosen.toolset,
                  .preset = chosen.preset,
                  .initialCaches = chosen.initialCaches,
                  .buildFolder = baseName(build.buildFolder) == folder ? folder + u"-2"_s : folder,
                  .oldSourceFolder = build.sourceFolder,
                  .pins = chosen.pins,
                  .basis = basisOf(build, run, chosen.isFromCache)};
    const QVersionNumber version = versionOf(build.cmakeVersion);
    recipe.takesFolderOptions = version.isNull() || version >= QVersionNumber(3, 13);
    if (run) {
        recipe.environment = {run->environment.begin(), run->environment.end()};
        recipe.origin = run->command.origin;
    }
    if (Variable *prefix = chosen.options.find(u"CMAKE_INSTALL_PREFIX"_s))
        prefix->value = inNewBuild(prefix->value, build, recipe.buildFolder);
    addChoices(recipe, chosen.options, build.disk.checked && !build.openedFolder.isEmpty());
    addCaveats(recipe, build, run);
    return recipe;
}

} // namespace buildscope
