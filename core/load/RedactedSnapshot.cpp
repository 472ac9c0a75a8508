#include "core/load/RedactedSnapshot.h"

#include "core/input/InputError.h"
#include "core/load/LoadSnapshot.h"

namespace buildscope {
namespace {

QMap<QString, QString> redactedMap(const QMap<QString, QString> &map, const Redactor &redactor)
{
    QMap<QString, QString> result;
    for (auto entry = map.cbegin(); entry != map.cend(); ++entry)
        result.insert(redactor.apply(entry.key()), redactor.apply(entry.value()));
    return result;
}

} // namespace

Redactor redactorFor(const QList<SnapshotPtr> &builds)
{
    QStringList texts;
    for (const SnapshotPtr &snapshot : builds) {
        for (const Source &source : snapshot->sources)
            texts.append(source.text.text());
        const DiskFacts &disk = snapshot->build.disk;
        texts += disk.realPaths.keys() + disk.realPaths.values() + disk.installedAt.values();
    }
    return Redactor(texts);
}

Pack redacted(const Pack &pack, const Redactor &redactor)
{
    Pack result{.name = redactor.apply(pack.name), .choice = pack.choice, .disk = pack.disk};
    for (const QString &path : pack.files.paths()) {
        const QString text = redactor.apply(QString::fromUtf8(pack.files.read(path)));
        result.files.add(redactor.apply(path), text.toUtf8(), pack.files.modified(path));
    }
    for (const QString &input : pack.inputs)
        result.inputs.append(redactor.apply(input));
    result.disk.realPaths = redactedMap(pack.disk.realPaths, redactor);
    result.disk.installedAt = redactedMap(pack.disk.installedAt, redactor);
    return result;
}

QList<SnapshotPtr> redacted(const QList<SnapshotPtr> &builds, const Redactor &redactor)
{
    QList<SnapshotPtr> reloaded;
    for (const SnapshotPtr &snapshot : builds) {
        const LoadResult result = loadSnapshot(redacted(packOf(*snapshot), redactor));
        if (!result.snapshot)
            throw InputError{result.error};
        reloaded.append(result.snapshot);
    }
    return reloaded;
}

} // namespace buildscope
