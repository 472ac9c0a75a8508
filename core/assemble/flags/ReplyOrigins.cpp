#include "core/assemble/flags/ReplyOrigins.h"

#include "core/assemble/flags/InferredOrigins.h"
#include "core/assemble/targets/FileApiFiles.h"
#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/readers/GeneratedBuild.h"

#include <QMultiHash>

#include <numeric>

namespace buildscope {
namespace {

/// Hands out each word of a group once, and equal words in their order.
class WordMatcher
{
public:
    explicit WordMatcher(const ReplyGroup &group)
    {
        m_words.reserve(group.words.size());
        for (auto word = group.words.crbegin(); word != group.words.crend(); ++word)
            m_words.insert(word->text, &*word);
    }

    const ReplyWord *take(const Flag &flag, const QString &folder)
    {
        if (const ReplyWord *word = m_words.take(flag.option))
            return word;
        if (const QString definition = flag.definition(); !definition.isEmpty())
            return m_words.take(u"-D"_s + definition);
        const QString include = flag.includeFolder();
        if (include.isEmpty())
            return nullptr;
        const ReplyWord *asWritten = m_words.take(u"-I"_s + include);
        return asWritten ? asWritten : m_words.take(u"-I"_s + resolvedPath(folder, include));
    }

private:
    QMultiHash<QString, const ReplyWord *> m_words;
};

QString absoluteFile(const QString &sourceFolder, const QString &file)
{
    return isAbsolutePath(file) ? file : sourceFolder + u'/' + file;
}

} // namespace

ReplyOrigins::ReplyOrigins(const Build &build, Sources &sources, CodePlaces &places)
    : m_build(build)
    , m_places(places)
{
    for (const ReplyTargetFile &file : replyTargetFiles(sources, build.structure.configuration)) {
        sources.progress().stopIfCancelled();
        m_indexByName.insert(file.name, m_targets.size());
        m_indexById.insert(file.id, m_targets.size());
        m_targets.append(
            {file.name, file.text.origin(0), readReplyFlags(file.text, quotingFor(build.buildFolder), places)});
        addIndexes(m_targets.last());
    }
}

void ReplyOrigins::addIndexes(Target &target)
{
    for (int index = 0; index < target.flags.groups.size(); ++index) {
        const ReplyGroup &group = target.flags.groups.at(index);
        if (target.flags.groups.size() > 1) {
            for (const QString &file : group.files)
                target.groupByFile.insert(absoluteFile(m_build.sourceFolder, file), index);
        }
        for (const ReplyWord &word : group.words) {
            if (word.place == noPlace)
                continue;
            if (!m_commands.contains(word.place))
                m_commands.insert(word.place, m_places.stack(word.place).value(0).command.toLower());
            // Only these commands can make a flag PUBLIC.
            const QString command = m_commands.value(word.place);
            if (command.startsWith(u"target_") && !isLink(word.place))
                target.ownFlags.insert(word.text, word.place);
        }
    }
}

bool ReplyOrigins::isLink(PlaceId place) const
{
    return m_commands.value(place).endsWith(u"link_libraries");
}

RecordedUnits ReplyOrigins::units() const
{
    const bool isWindows = quotingFor(m_build.buildFolder) == Quoting::Windows;
    RecordedUnits commands;
    for (const Target &target : m_targets) {
        for (const ReplyGroup &group : target.flags.groups) {
            RecordedCommand command{.target = target.name, .language = group.language};
            for (const ReplyWord &word : group.words) {
                const bool isSeparate = word.isSystemFolder && !isWindows;
                command.words += isSeparate ? QStringList{u"-isystem"_s, word.text.sliced(2)} : QStringList{word.text};
            }
            for (const QString &file : group.files)
                command.units.append({absoluteFile(m_build.sourceFolder, file), {}, target.origin});
            commands.append(command);
        }
    }
    return commands;
}

const ReplyGroup *ReplyOrigins::groupOf(const QString &target, const QString &file) const
{
    const qsizetype index = m_indexByName.value(target, -1);
    if (index < 0)
        return nullptr;
    const QList<ReplyGroup> &groups = m_targets.at(index).flags.groups;
    const int group = groups.size() == 1 ? 0 : m_targets.at(index).groupByFile.value(file, -1);
    return group < 0 ? nullptr : &groups.at(group);
}

/// The reply gives a flag that is passed on the place of the link. The target that passes it on is the one behind that
/// link which declares the same flag for itself, or else the only one that the link names.
FlagOrigin ReplyOrigins::originAt(PlaceId place, const QString &word, const Target &target) const
{
    if (!isLink(place))
        return {.declaredAt = place};
    const auto targetWithId = [this](const QString &id) {
        const qsizetype index = m_indexById.value(id, -1);
        return index < 0 ? nullptr : &m_targets.at(index);
    };
    for (const QString &id : target.flags.dependencies.value(place)) {
        const Target *linked = targetWithId(id);
        if (linked && linked->ownFlags.contains(word))
            return {.target = linked->name, .declaredAt = linked->ownFlags.value(word), .linkedAt = place};
    }
    const QStringList named = target.flags.namedDependencies.value(place);
    const Target *only = named.size() == 1 ? targetWithId(named.first()) : nullptr;
    return {.target = only ? only->name : QString(), .linkedAt = place};
}

QList<FlagOrigin> ReplyOrigins::originsOf(const FlagSet &set, const QString &target, const ReplyGroup *group,
                                          const QString &folder, const QString &configuration) const
{
    QList<FlagOrigin> origins(set.flags.size());
    QList<int> fromVariables;
    if (!group) {
        fromVariables.resize(set.flags.size());
        std::iota(fromVariables.begin(), fromVariables.end(), 0);
        inferOrigins(origins, fromVariables, set, target, m_build, configuration);
        return origins;
    }

    const Target &owner = m_targets.at(m_indexByName.value(target));
    WordMatcher matcher(*group);
    QList<int> fromProperties;
    for (int index = 0; index < set.flags.size(); ++index) {
        const ReplyWord *word = matcher.take(set.flags[index], folder);
        if (word && word->place != noPlace)
            origins[index] = originAt(word->place, word->text, owner);
        else if (word && word->fragment >= 0)
            (word->fragment == 0 ? fromVariables : fromProperties).append(index);
    }
    inferOrigins(origins, fromVariables, set, target, m_build, configuration);
    for (const int index : fromProperties) {
        if (!origins[index].isKnown())
            origins[index].property =
                set.flags[index].option == u"-Werror" ? u"COMPILE_WARNING_AS_ERROR"_s : u"COMPILE_FLAGS"_s;
    }
    addPropertyLines(origins, *group);
    return origins;
}

void ReplyOrigins::addPropertyLines(QList<FlagOrigin> &origins, const ReplyGroup &group) const
{
    for (FlagOrigin &origin : origins) {
        if (origin.property == u"PRECOMPILE_HEADERS")
            origin.declaredAt = group.precompiledHeaderPlace;
        // A standard that a variable sets has the place of add_library(), which says nothing of it.
        if (origin.property.endsWith(u"_STANDARD")
            && !m_places.stack(group.standardPlace).value(0).command.startsWith(u"add_", Qt::CaseInsensitive))
            origin.declaredAt = group.standardPlace;
    }
}

} // namespace buildscope
