#include "core/analysis/BuildLabels.h"

#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

#include <QMap>
#include <QSet>

#include <algorithm>

namespace buildscope {
namespace {

QString qualified(const QString &name, const QString &qualifier)
{
    return qualifier.isEmpty() ? name : tr("%1 · %2").arg(name, qualifier);
}

/// The snapshot's path or name without the "#3" that chose a run. A file can also really be called "job#3".
QString withoutRun(const QString &text, const Snapshot &snapshot)
{
    const bool namesRun =
        snapshot.onlyRun > 0 && text.contains(u'#') && text.section(u'#', -1).toInt() == snapshot.onlyRun;
    return namesRun ? text.section(u'#', 0, -2) : text;
}

QString runLabel(const Snapshot &snapshot)
{
    return snapshot.onlyRun > 0 ? tr("run %1").arg(snapshot.onlyRun) : QString();
}

QString plainLabel(const Snapshot &snapshot)
{
    const QString run = runLabel(snapshot);
    return qualified(withoutRun(snapshot.build.name, snapshot), run.isEmpty() ? snapshot.build.buildType : run);
}

QStringList pathParts(const Snapshot &snapshot)
{
    if (snapshot.isOneOfSeveral)
        return {snapshot.name};
    const QString path = snapshot.localFolder.isEmpty() ? withoutRun(snapshot.path, snapshot) : snapshot.localFolder;
    QStringList parts = normalPath(path).split(u'/', Qt::SkipEmptyParts);
    if (parts.size() > 1 && parts.last() == u"CMakeCache.txt")
        parts.removeLast();
    return parts;
}

qsizetype distinctCount(const QStringList &labels)
{
    return QSet(labels.cbegin(), labels.cend()).size();
}

/// The one folder or file name, as near to the end as possible, that tells most; or else the shortest tail that does.
QStringList labelsByPath(const QList<SnapshotPtr> &builds)
{
    QList<QStringList> paths;
    qsizetype longest = 0;
    for (const SnapshotPtr &build : builds) {
        paths.append(pathParts(*build));
        longest = std::max(longest, paths.last().size());
    }
    QStringList best;
    for (const bool wholeTail : {false, true}) {
        for (qsizetype back = 1; back <= longest; ++back) {
            QStringList labels;
            for (qsizetype i = 0; i < builds.size(); ++i) {
                const QStringList tail = paths.at(i).mid(std::max<qsizetype>(paths.at(i).size() - back, 0));
                labels.append(qualified(wholeTail ? tail.join(u'/') : tail.value(0), runLabel(*builds.at(i))));
            }
            if (distinctCount(labels) > distinctCount(best))
                best = labels;
        }
    }
    return best;
}

QStringList labelsOfNamesakes(const QList<SnapshotPtr> &builds)
{
    QStringList labels;
    for (const SnapshotPtr &build : builds)
        labels.append(plainLabel(*build));
    if (distinctCount(labels) == labels.size())
        return labels;
    const QStringList byPath = labelsByPath(builds);
    return distinctCount(byPath) > distinctCount(labels) ? byPath : labels;
}

} // namespace

QStringList distinctLabels(const QList<SnapshotPtr> &builds)
{
    QMap<QString, QList<SnapshotPtr>> namesakes;
    for (const SnapshotPtr &build : builds)
        namesakes[withoutRun(build->build.name, *build)].append(build);
    QMap<QString, QStringList> labelsByName;
    for (auto group = namesakes.cbegin(); group != namesakes.cend(); ++group)
        labelsByName.insert(group.key(), labelsOfNamesakes(*group));

    QStringList labels;
    for (const SnapshotPtr &build : builds) {
        const QString wanted = labelsByName[withoutRun(build->build.name, *build)].takeFirst();
        QString label = wanted;
        for (int copy = 2; labels.contains(label); ++copy)
            label = tr("%1 (%2)").arg(wanted, QString::number(copy));
        labels.append(label);
    }
    return labels;
}

} // namespace buildscope
