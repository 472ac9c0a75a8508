#include "core/analysis/reproduce/Recipe.h"

#include "core/analysis/reproduce/Choices.h"
#include "core/knowledge/OptionNames.h"
#include "core/model/ForeignPath.h"
#include "core/model/Language.h"
#include "core/model/Pattern.h"
#include "core/model/ShellWords.h"
#include "core/model/Sorting.h"
#include "core/model/Wording.h"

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

/// These can also come from the environment, which a log does not show.
bool isToolChoice(const Variable &variable)
{
    return variable.name.startsWith(u"CMAKE_") && endsWithAny(variable.name, {u"_COMPILER", u"_TOOLCHAIN_FILE"});
}

/// Takes what the command says besides -D and -G.
void addArguments(Recipe &recipe, Variables &choices, const LocatedText &command)
{
    const QStringList words = splitShellWords(command.text);
    for (qsizetype index = 1; index < words.size(); ++index) {
        const QString &word = words.at(index);
        const QString flag = word.startsWith(u"--") ? word.section(u'=', 0, 0) : word.left(2);
        const QString joined = word.mid(flag.size() + (word.startsWith(u"--") ? 1 : 0));
        const QString value = joined.isEmpty() ? words.value(index + 1) : joined;
        if (flag == u"-A")
            recipe.platform = value;
        else if (flag == u"-T")
            recipe.toolset = value;
        else if (flag == u"-C")
            recipe.initialCaches.append(value);
        else if (flag == u"--preset")
            recipe.preset = value;
        else if (flag == u"--toolchain" || flag == u"--install-prefix")
            choices.set({.name = flag == u"--toolchain" ? u"CMAKE_TOOLCHAIN_FILE"_s : u"CMAKE_INSTALL_PREFIX"_s,
                         .type = VariableType::Uninitialized,
                         .value = value});
    }
}

/// A project types the entries that it declares. Only a relative path would be changed on the way.
Variable withNeededType(Variable variable)
{
    const bool isPath = variable.type == VariableType::Path || variable.type == VariableType::FilePath;
    if (!variable.wasGiven() && !(isPath && !variable.value.isEmpty() && !isAbsolutePath(variable.value)))
        variable.type = VariableType::Uninitialized;
    return variable;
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

QString basisOf(const Snapshot &snapshot, const Run *run, bool usesCache)
{
    if (run && !usesCache)
        return tr("These are the options of the command at %1.").arg(snapshot.describe(run->command.origin));
    if (snapshot.build.hasCache)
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

QString fullGenerator(const Build &build)
{
    const QString editor = build.variables.value(u"CMAKE_EXTRA_GENERATOR"_s);
    return editor.isEmpty() ? build.generator : editor + u" - "_s + build.generator;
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

std::optional<Recipe> recipeOf(const Snapshot &snapshot)
{
    const Build &build = snapshot.build;
    const Run *run = commandedRun(build);
    // A run that identifies no compiler went on from an earlier cache, so its command is not the whole story.
    const bool usesCache = build.hasCache && (!run || run->compilers.isEmpty());
    const QString folder = u"build-reproduced"_s;
    const CacheChoices cached = choicesIn(build);
    Recipe recipe{.generator = fullGenerator(build),
                  .platform = build.variables.value(u"CMAKE_GENERATOR_PLATFORM"_s),
                  .toolset = build.variables.value(u"CMAKE_GENERATOR_TOOLSET"_s),
                  .buildFolder = baseName(build.buildFolder) == folder ? folder + u"-2"_s : folder,
                  .oldSourceFolder = build.sourceFolder,
                  .basis = basisOf(snapshot, run, usesCache)};

    Variables choices = run || build.hasCache ? Variables() : loggedCompilers(build);
    for (const Variable &choice : cached.choices) {
        if (usesCache || isToolChoice(choice))
            choices.set(withNeededType(choice));
    }
    if (run) {
        for (const Variable &option : run->options)
            choices.set(option);
        addArguments(recipe, choices, run->command);
        recipe.environment = {run->environment.begin(), run->environment.end()};
        recipe.origin = run->command.origin;
    } else if (choices.isEmpty() && recipe.generator.isEmpty()) {
        return std::nullopt;
    }
    if (Variable *prefix = choices.find(u"CMAKE_INSTALL_PREFIX"_s))
        prefix->value = inNewBuild(prefix->value, build, recipe.buildFolder);
    for (const Variable &pin : cached.pins) {
        if (!choices.find(pin.name))
            recipe.pins.append(withNeededType(pin));
    }
    addChoices(recipe, choices, build.disk.checked && !snapshot.localFolder.isEmpty());
    addCaveats(recipe, build, run);
    return recipe;
}

} // namespace buildscope
