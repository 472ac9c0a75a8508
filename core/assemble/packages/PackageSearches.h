#pragma once

#include "core/knowledge/FindVariable.h"
#include "core/knowledge/KnownPackages.h"
#include "core/model/Package.h"

#include <deque>

namespace buildscope {

/// How far a source is believed on whether a package was found. The later wins.
enum class Authority : std::uint8_t {
    None,
    EarlierRun,
    OneAttempt, ///< One of several ways to find it: pkg-config, a failed config search, a project's own remark.
    Files, ///< The results of the searches for its libraries and headers.
    Record, ///< A record of success, which CMake never removes.
    Toolchain,
    LastRun,
};

/// A package while the sources' words on it are gathered.
struct PackageSearch {
    Package package;
    QString key;
    const KnownPackage *known = nullptr;
    Authority authority = Authority::None;
    Origin missedAt; ///< Where the last run says that it was not found.
    bool isWarnedOf = false; ///< The project itself warns that it is missing.
    QString blocker; ///< Why its absence stops the build, when a source says that it does.

    /// Of two sources with one authority, that which found it wins. The winner's origin leads the evidence.
    void settle(Presence state, Authority by, Origin origin);
    void cite(Origin origin) { addEvidence(package.evidence, origin); }
    void block(const QString &reason, Origin origin);
    void raiseKind(PackageKind kind);

    bool isFound() const { return package.state == Presence::Found; }
    QString toolId() const { return known ? known->tool : QString(); }
};

/// The packages of one build by any of their spellings. References to them stay valid.
class PackageSearches
{
public:
    explicit PackageSearches(const QString &projectName);

    PackageSearch *find(QStringView name);
    const PackageSearch *findKey(const QString &key) const { return m_byKey.value(key); }
    /// A new package takes the kind, unless it is known to be a program.
    PackageSearch &ensure(const QString &name, PackageKind kind);
    /// A package of its own for a spelling that normally stands for another: PythonLibs beside Python.
    PackageSearch &ensureApart(const QString &name, PackageKind kind);

    /// Makes a variable belong to a package whatever its name.
    void claim(const QString &variable, PackageSearch &search) { m_byVariable.insert(variable, &search); }
    /// The package that a search's result belongs to, which is added if it is new.
    PackageSearch &ownerOf(const QString &variable, const FindVariable &parts);

    auto begin() { return m_searches.begin(); }
    auto end() { return m_searches.end(); }
    auto begin() const { return m_searches.cbegin(); }
    auto end() const { return m_searches.cend(); }

private:
    PackageSearch &add(const QString &name, const QString &key, PackageKind kind);
    PackageSearch *ownerByPrefix(const QStringList &words, PackageKind kind);

    QString m_projectKey;
    std::deque<PackageSearch> m_searches;
    QHash<QString, PackageSearch *> m_byKey;
    QHash<QString, PackageSearch *>
        m_byUnnumberedKey; ///< Qt4's variables start with QT, those of pkg-config's glib-2.0 with GLIB.
    QHash<QString, PackageSearch *> m_byVariable;
};

} // namespace buildscope
