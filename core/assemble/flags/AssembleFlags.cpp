#include "core/assemble/flags/AssembleFlags.h"

#include "core/assemble/flags/FlagSets.h"
#include "core/assemble/flags/UnitSources.h"
#include "core/model/ForeignPath.h"
#include "core/model/Sorting.h"
#include "core/model/Wording.h"
#include "core/readers/GeneratedBuild.h"

#include <algorithm>
#include <map>

namespace buildscope {
namespace {

/// A multi-config generator defines CMAKE_INTDIR as the name of each command's configuration.
QString configurationOf(const RecordedCommand &command)
{
    for (const QString &word : command.words) {
        if (QStringView(word).mid(1).startsWith(u"DCMAKE_INTDIR="))
            return word.section(u'=', 1).remove(u'"');
    }
    return {};
}

/// A compile_commands.json holds all configurations. Returns the one that is kept, if the commands name any.
QString keepOneConfiguration(RecordedUnits &commands, const QString &wanted)
{
    QStringList names;
    for (const RecordedCommand &command : std::as_const(commands))
        names.append(configurationOf(command));
    names.removeAll(QString());
    if (names.isEmpty())
        return {};
    const QString kept = names.contains(wanted) ? wanted : names.first();
    commands.removeIf([&kept](const RecordedCommand &command) {
        const QString name = configurationOf(command);
        return !name.isEmpty() && name != kept;
    });
    return kept;
}

QString absoluteSource(const QString &folder, const QString &file)
{
    return file.startsWith(u'/') && !file.contains(u"/.") ? file : resolvedPath(folder, file);
}

TargetFlags finishedTarget(const QString &name, QList<FlagGroup> groups, const QList<FlagSet> &sets)
{
    groups =
        sortedBy(groups, [](const FlagGroup &group) { return std::pair(-group.units.size(), group.origins.size()); });
    QHash<QString, int> usualByLanguage;
    for (int index = 0; index < groups.size(); ++index) {
        const QString &language = sets.at(groups[index].set).language;
        groups[index].usual = usualByLanguage.value(language, index);
        groups[index].isUsual = groups[index].set == groups[groups[index].usual].set;
        usualByLanguage.insert(language, groups[index].usual);
    }
    return {name, groups};
}

/// Sorts units into groups: those of one target with the same flags, for the same reasons.
class UnitGrouper
{
public:
    UnitGrouper(const Build &build, Sources &sources, const ReplyOrigins &reply, QString configuration)
        : m_reply(reply)
        , m_sets(build, sources)
        , m_configuration(std::move(configuration))
    {
    }

    void add(const RecordedCommand &command)
    {
        const int set = m_sets.idOf(command);
        Target &target = m_targets[command.target];
        QHash<const ReplyGroup *, qsizetype> indexByReplied;
        for (CompileUnit unit : command.units) {
            unit.file = absoluteSource(command.folder, unit.file);
            const ReplyGroup *replied = m_reply.groupOf(command.target, unit.file);
            if (!indexByReplied.contains(replied)) {
                const QList<FlagOrigin> origins =
                    m_reply.originsOf(m_sets.all().at(set), command.target, replied, command.folder, m_configuration);
                indexByReplied.insert(replied, target.indexOf({set, origins, command.folder}));
            }
            target.groups[indexByReplied.value(replied)].units.append(unit);
        }
    }

    void fill(BuildFlags &flags) const
    {
        flags.sets = m_sets.all();
        for (const auto &[name, target] : m_targets)
            flags.targets.append(finishedTarget(name, target.groups, flags.sets));
    }

private:
    struct Target {
        QList<FlagGroup> groups;
        QHash<std::pair<int, QString>, QList<qsizetype>> indicesBySetAndFolder;

        /// Adds the group unless there is one like it.
        qsizetype indexOf(const FlagGroup &group)
        {
            QList<qsizetype> &indices = indicesBySetAndFolder[{group.set, group.folder}];
            for (const qsizetype index : std::as_const(indices)) {
                if (groups.at(index).origins == group.origins)
                    return index;
            }
            indices.append(groups.size());
            groups.append(group);
            return indices.constLast();
        }
    };

    const ReplyOrigins &m_reply;
    FlagSets m_sets;
    QString m_configuration;
    std::map<QString, Target> m_targets;
};

} // namespace

BuildFlags assembleFlags(const Build &build, Sources &sources, const QString &wantedConfiguration)
{
    sources.progress().step(tr("Reading the compile flags"));
    BuildFlags flags;
    const ReplyOrigins reply(build, sources, flags.places);
    RecordedUnits commands = recordedUnits(build, sources, reply);
    commands.removeIf([](const RecordedCommand &command) { return command.units.isEmpty(); });

    const QString &chosen = build.structure.configuration;
    const QString named = keepOneConfiguration(commands, chosen.isEmpty() ? wantedConfiguration : chosen);
    flags.configuration = named.isEmpty() ? chosen : named;
    if (flags.configuration.isEmpty())
        flags.configuration = build.buildType;
    flags.hasLines = !reply.isEmpty();

    UnitGrouper grouper(build, sources, reply, flags.configuration);
    for (RecordedCommand &command : commands) {
        sources.progress().stopIfCancelled();
        command.folder = command.folder.isEmpty() ? build.buildFolder : normalPath(command.folder);
        if (command.language.isEmpty())
            command.language = languageOfFile(command.units.constFirst().file);
        flags.isWindows = quotingFor(command.folder) == Quoting::Windows;
        grouper.add(command);
    }
    grouper.fill(flags);
    return flags;
}

} // namespace buildscope
