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

Redactor redactorFor(const Pack &pack)
{
    QStringList texts;
    for (const QString &path : pack.files.paths())
        texts.append(QString::fromUtf8(pack.files.read(path)));
    return Redactor(texts + pack.disk.realPaths.keys() + pack.disk.realPaths.values() + pack.disk.installedAt.values());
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

SnapshotPtr redacted(const SnapshotPtr &snapshot, const std::optional<Redactor> &learnt)
{
    const Pack pack = packOf(*snapshot);
    const LoadResult result = loadSnapshot(redacted(pack, learnt ? *learnt : redactorFor(pack)));
    if (!result.snapshot)
        throw InputError{result.error};
    return result.snapshot;
}

} // namespace buildscope
