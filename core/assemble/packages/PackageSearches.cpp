#include "core/assemble/packages/PackageSearches.h"

#include "core/model/Pattern.h"

#include <algorithm>

namespace buildscope {
namespace {

constexpr qsizetype mostWordsInName = 4;
constexpr qsizetype longestName = 64;

/// Find modules write a component in its own case after the package's name: FOO_core_LIBRARY.
bool namesComponent(const QStringList &stem)
{
    return stem.size() > 1 && stem[0].front().isUpper() && stem[1].front().isLower();
}

} // namespace

void PackageSearch::settle(Presence state, Authority by, Origin origin)
{
    const bool wins = by > authority || (by == authority && state == Presence::Found && !isFound());
    if (!wins) {
        cite(origin);
        return;
    }
    package.state = state;
    authority = by;
    if (origin.isValid()) {
        package.evidence.removeOne(origin);
        package.evidence.prepend(origin);
    }
}

void PackageSearch::block(const QString &reason, Origin origin)
{
    if (!blocker.isEmpty())
        return;
    blocker = reason;
    package.evidence.removeOne(origin);
    package.evidence.prepend(origin);
}

void PackageSearch::raiseKind(PackageKind kind)
{
    if (!known || known->role == KnownPackage::Role::Library)
        package.kind = std::min(package.kind, kind);
}

PackageSearches::PackageSearches(const QString &projectName)
    : m_projectKey(packageKey(projectName))
{
}

PackageSearch *PackageSearches::find(QStringView name)
{
    PackageSearch *search = m_byKey.value(packageKey(name));
    return search ? search : m_byKey.value(canonicalKey(name));
}

PackageSearch &PackageSearches::ensure(const QString &name, PackageKind kind)
{
    if (PackageSearch *search = find(name))
        return *search;
    const KnownPackage *known = knownPackage(name);
    return add(known ? known->name : name, canonicalKey(name), kind);
}

PackageSearch &PackageSearches::ensureApart(const QString &name, PackageKind kind)
{
    const QString key = packageKey(name);
    PackageSearch *search = m_byKey.value(key);
    return search ? *search : add(name, key, kind);
}

PackageSearch &PackageSearches::add(const QString &name, const QString &key, PackageKind kind)
{
    const KnownPackage *known = knownPackage(name);
    if (isKnownProgram(name))
        kind = PackageKind::Program;
    PackageSearch &search =
        m_searches.emplace_back(PackageSearch{.package = {.name = name, .kind = kind}, .key = key, .known = known});
    m_byKey.insert(key, &search);
    for (QString stem = key.left(longestName);
         kind == PackageKind::Package && stem.size() > 1 && stem.back().isDigit();) {
        stem.chop(1);
        m_byUnnumberedKey.insert(stem, &search);
    }
    return search;
}

PackageSearch *PackageSearches::ownerByPrefix(const QStringList &words, PackageKind kind)
{
    for (qsizetype count = std::min(words.size(), mostWordsInName); count > 0; --count) {
        const QString name = words.first(count).join(u'_');
        if (PackageSearch *search = m_byKey.value(canonicalKey(name)))
            return search;
        if (PackageSearch *search = m_byUnnumberedKey.value(packageKey(name)))
            return search;
        // A search for LLVM_FILECHECK_EXE alone is no search for LLVM.
        const KnownPackage *known = knownPackage(name);
        const bool isToolOfLibrary =
            known && kind == PackageKind::Program && count < words.size() && known->role == KnownPackage::Role::Library;
        if (known && (!isToolOfLibrary || !known->tool.isEmpty()))
            return &ensure(name, kind);
    }
    return nullptr;
}

PackageSearch &PackageSearches::ownerOf(const QString &variable, const FindVariable &parts)
{
    if (PackageSearch *search = m_byVariable.value(variable))
        return *search;
    const PackageKind kind = parts.role == FindVariable::Role::Program ? PackageKind::Program : PackageKind::Library;
    QStringList stem = parts.stem;
    if (stem.size() > 1 && packageKey(stem.first()) == m_projectKey)
        stem.removeFirst();

    PackageSearch *owner = ownerByPrefix(stem, kind);
    if (!owner && namesComponent(stem))
        owner = &ensure(stem.first(), kind);
    if (!owner && stem.size() > 1 && knownPackage(stem.sliced(1).join(u'_')))
        owner = &ensure(stem.sliced(1).join(u'_'), kind);
    if (!owner)
        owner = &ensure(stem.join(u'_'), kind);
    claim(variable, *owner);
    return *owner;
}

} // namespace buildscope
