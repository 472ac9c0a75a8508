#include "core/knowledge/KnownPackages.h"

#include "core/input/Knowledge.h"
#include "core/model/Pattern.h"

#include <QHash>

namespace buildscope {
namespace {

enum Column : std::uint8_t { Name, RoleColumn, Family, ToolId, Spellings, Pointer, Apt, Conda, Purpose };

KnownPackage::Role roleOf(QStringView word)
{
    if (word == u"library")
        return KnownPackage::Role::Library;
    return word == u"program" ? KnownPackage::Role::Program : KnownPackage::Role::Optional;
}

struct PackageTable {
    QList<KnownPackage> packages;
    QHash<QString, qsizetype> indexByKey;
};

PackageTable loadTable()
{
    PackageTable table;
    for (const QStringList &row : knowledgeTable(QStringLiteral("packages"))) {
        table.indexByKey.insert(packageKey(row[Name]), table.packages.size());
        for (const QStringView spelling : QStringView(row[Spellings]).tokenize(u' ', Qt::SkipEmptyParts))
            table.indexByKey.insert(packageKey(spelling), table.packages.size());
        table.packages.append({row[Name], roleOf(row[RoleColumn]), row[Family], row[ToolId], row[Pointer], row[Apt],
                               row[Conda], row[Purpose]});
    }
    return table;
}

} // namespace

QStringList KnownPackage::installCommands(QStringView system) const
{
    QStringList commands;
    if (!apt.isEmpty() && !isOneOf(system, {u"Windows", u"Darwin"}))
        commands.append(QStringLiteral("sudo apt install %1").arg(apt));
    if (!conda.isEmpty())
        commands.append(QStringLiteral("conda install -c conda-forge %1").arg(conda));
    return commands;
}

QString packageKey(QStringView name)
{
    QString key;
    key.reserve(name.size());
    for (const QChar c : name) {
        if (c.isLetterOrNumber())
            key += c.toLower();
    }
    return key.size() > 3 && key.startsWith(u"lib") ? key.sliced(3) : key;
}

const KnownPackage *knownPackage(QStringView name)
{
    return knownPackageWithKey(packageKey(name));
}

const KnownPackage *knownPackageWithKey(const QString &key)
{
    static const PackageTable table = loadTable();
    const qsizetype index = table.indexByKey.value(key, -1);
    return index < 0 ? nullptr : &table.packages.at(index);
}

QString canonicalKey(QStringView name)
{
    const QString key = packageKey(name);
    const KnownPackage *known = knownPackageWithKey(key);
    return known ? packageKey(known->name) : key;
}

QString withoutLanguage(const QString &name)
{
    const qsizetype cut = name.lastIndexOf(u'_');
    const bool hasLanguage = cut > 0 && isOneOf(QStringView(name).sliced(cut + 1), {u"C", u"CXX", u"Fortran", u"CUDA"});
    return hasLanguage && knownPackage(name.first(cut)) ? name.first(cut) : name;
}

QString properName(const QString &name)
{
    const KnownPackage *known = knownPackage(name);
    return known ? known->name : name;
}

bool isKnownLibrary(QStringView name)
{
    const KnownPackage *known = knownPackage(name);
    return known && known->role == KnownPackage::Role::Library;
}

bool isKnownProgram(QStringView name)
{
    return knownPackage(name) && !isKnownLibrary(name);
}

} // namespace buildscope
