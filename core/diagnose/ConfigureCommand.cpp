#include "core/diagnose/ConfigureCommand.h"

#include "core/model/ShellWords.h"
#include "core/model/Version.h"

#include <algorithm>

namespace buildscope::rules {
namespace {

/// A longer command comes from a script, which the user will run again instead.
constexpr qsizetype mostRepeatedOptions = 8;

QStringList repeatedArguments(const ConfigureCommand &command, const Scene &scene)
{
    QStringList words;
    const QString generator = scene.generator();
    if (!generator.isEmpty() && generator != u"Unix Makefiles" && !command.arguments.contains(u"-G"))
        words << u"-G"_s << generator;
    if (scene.run().options.size() > mostRepeatedOptions)
        return words;
    for (const Variable &option : scene.run().options) {
        const bool isReplaced = std::ranges::count(command.definitions, option.name, &Definition::name) > 0;
        if (!isReplaced && !command.suspects.contains(option.name))
            words << u"-D%1=%2"_s.arg(option.name, option.value);
    }
    return words;
}

} // namespace

QString ConfigureCommand::text(const Scene &scene) const
{
    const QString folder = scene.buildFolder().isEmpty() ? u"build"_s : scene.buildFolder();
    const QVersionNumber version = versionOf(scene.cmakeVersion());
    const bool knowsFresh = version.isNull() || version >= QVersionNumber(3, 24);
    QStringList words{u"cmake"_s};
    if (isFresh && knowsFresh)
        words << u"--fresh"_s;
    if (!scene.sourceFolder().isEmpty())
        words << u"-S"_s << scene.sourceFolder();
    words << u"-B"_s << folder << (isFresh ? repeatedArguments(*this, scene) : QStringList()) << arguments;
    for (const Definition &definition : definitions)
        words << u"-D%1=%2"_s.arg(definition.name, definition.value);
    std::ranges::transform(words, words.begin(), shellQuoted);

    const QString removal = u"cmake -E remove %1 && "_s.arg(shellQuoted(folder + u"/CMakeCache.txt"_s));
    return (isFresh && !knowsFresh ? removal : QString()) + words.join(u' ');
}

} // namespace buildscope::rules
