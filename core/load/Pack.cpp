#include "core/load/Pack.h"

#include "core/input/InputError.h"
#include "core/model/Wording.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace buildscope {
namespace {

constexpr int packFormat = 1;
constexpr QLatin1StringView manifestName("buildscope-pack.json");
constexpr QLatin1StringView filesFolder("files");

QJsonObject toJson(const QMap<QString, QString> &map)
{
    QJsonObject object;
    for (auto entry = map.cbegin(); entry != map.cend(); ++entry)
        object.insert(entry.key(), entry.value());
    return object;
}

QMap<QString, QString> toMap(const QJsonValue &value)
{
    const QJsonObject object = value.toObject();
    QMap<QString, QString> map;
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        map.insert(entry.key(), entry.value().toString());
    return map;
}

QJsonValue diskJson(const DiskFacts &disk)
{
    if (!disk.checked)
        return {};
    return QJsonObject{{u"realPaths"_s, toJson(disk.realPaths)},
                       {u"versions"_s, toJson(disk.versions)},
                       {u"installedAt"_s, toJson(disk.installedAt)}};
}

DiskFacts diskOf(const QJsonValue &json)
{
    return {json.isObject(), toMap(json[u"realPaths"]), toMap(json[u"versions"]), toMap(json[u"installedAt"])};
}

} // namespace

Pack packOf(const Snapshot &snapshot)
{
    Pack pack{.name = snapshot.name,
              .choice = {snapshot.onlyRun, snapshot.build.structure.configuration},
              .disk = snapshot.build.disk};
    if (snapshot.build.structure.configurations.size() < 2)
        pack.choice.configuration.clear();
    for (const Source &source : snapshot.sources) {
        pack.files.add(source.text.name(), source.text.text().toUtf8(), source.modified);
        if (source.text.id() < snapshot.inputCount)
            pack.inputs.append(source.text.name());
    }
    return pack;
}

MemoryFiles packEntries(const Pack &pack)
{
    MemoryFiles entries;
    QJsonObject times;
    for (const QString &path : pack.files.paths()) {
        const std::optional<qint64> modified = pack.files.modified(path);
        entries.add(childPath(filesFolder, path), pack.files.read(path), modified);
        if (modified)
            times.insert(path, *modified);
    }
    const QJsonObject manifest{{u"format"_s, packFormat},
                               {u"writtenBy"_s, u"Buildscope " BUILDSCOPE_VERSION ""_s},
                               {u"name"_s, pack.name},
                               {u"run"_s, pack.choice.run},
                               {u"configuration"_s, pack.choice.configuration},
                               {u"inputs"_s, QJsonArray::fromStringList(pack.inputs)},
                               {u"modified"_s, times},
                               {u"disk"_s, diskJson(pack.disk)}};
    entries.add(manifestName, QJsonDocument(manifest).toJson());
    return entries;
}

std::optional<Pack> readPack(const MemoryFiles &entries, const QString &archiveName)
{
    if (!entries.contains(manifestName))
        return std::nullopt;
    const QJsonObject manifest = QJsonDocument::fromJson(entries.read(manifestName)).object();
    const int format = manifest[u"format"].toInt();
    if (format < 1)
        throw InputError{tr("%1 is a damaged pack: its manifest cannot be read. Ask for a new one.").arg(archiveName)};
    if (format > packFormat) {
        throw InputError{tr("%1 is a pack of format %2, which needs a newer Buildscope than this one.")
                             .arg(archiveName, QString::number(format))};
    }

    Pack pack{.name = manifest[u"name"].toString(),
              .choice = {manifest[u"run"].toInt(), manifest[u"configuration"].toString()},
              .inputs = manifest[u"inputs"].toVariant().toStringList(),
              .disk = diskOf(manifest[u"disk"])};
    const MemoryFiles files = entries.beneath(filesFolder);
    const QJsonObject times = manifest[u"modified"].toObject();
    for (const QString &path : files.paths())
        pack.files.add(path, files.read(path),
                       times.contains(path) ? std::optional(times[path].toInteger()) : std::nullopt);
    return pack;
}

} // namespace buildscope
