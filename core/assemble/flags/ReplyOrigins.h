#pragma once

#include "core/input/Sources.h"
#include "core/model/Build.h"
#include "core/readers/flags/RecordedUnits.h"
#include "core/readers/flags/ReplyFlagsReader.h"

namespace buildscope {

/// The compile groups of a build's File API reply, which alone tells the lines that add flags.
class ReplyOrigins
{
public:
    ReplyOrigins(const Build &build, Sources &sources, CodePlaces &places);

    bool isEmpty() const { return m_targets.isEmpty(); }
    /// The commands as the reply has them, which is without the compiler and the flags in CMake's rule.
    RecordedUnits units() const;

    /// Null for a file that the reply does not have. The file must be absolute.
    const ReplyGroup *groupOf(const QString &target, const QString &file) const;
    /// The origin of each flag of a set that belongs to this group, which may be null.
    QList<FlagOrigin> originsOf(const FlagSet &set, const QString &target, const ReplyGroup *group,
                                const QString &folder, const QString &configuration) const;

private:
    struct Target {
        QString name;
        Origin origin;
        ReplyFlags flags;
        QHash<QString, int> groupByFile;
        QHash<QString, PlaceId> ownFlags; ///< The words that commands of its own add, as opposed to its links.
    };

    void addIndexes(Target &target);
    bool isLink(PlaceId place) const;
    FlagOrigin originAt(PlaceId place, const QString &word, const Target &target) const;
    void addPropertyLines(QList<FlagOrigin> &origins, const ReplyGroup &group) const;

    const Build &m_build;
    const CodePlaces &m_places;
    QList<Target> m_targets;
    QHash<QString, qsizetype> m_indexByName;
    QHash<QString, qsizetype> m_indexById;
    QHash<PlaceId, QString> m_commands; ///< In lower case.
};

} // namespace buildscope
