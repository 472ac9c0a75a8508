#pragma once

#include "core/assemble/packages/PackageSearches.h"
#include "core/model/Build.h"

namespace buildscope {

/// An option that bears on one package.
struct PackageOption {
    enum class Wish : std::uint8_t {
        Wanted, ///< USE_CUDA=ON
        Selected, ///< BLAS=MKL
        Unwanted, ///< USE_CUDA=OFF, DISABLE_CUDA=ON
        Bundled, ///< USE_SYSTEM_ZLIB=OFF
    };

    Variable variable;
    Wish wish = Wish::Wanted;
    bool isExplicit = false; ///< Somebody set it, so it is no default.
    bool isExact = false; ///< It spells the package's own name, not that of a part.

    bool asks() const { return wish == Wish::Wanted || wish == Wish::Selected; }
    /// "USE_CUDA=ON".
    QString text() const { return variable.name + u'=' + variable.value; }
};

/// The options of the last run's command, the cache and the last run's summary, by the package that they are about.
class PackageOptions
{
public:
    PackageOptions(const Build &build, const PackageSearches &searches);

    /// The most telling one, or null.
    const PackageOption *about(const PackageSearch &search) const;
    /// A switch that is on and that a sentence names: by its full name or, if somebody set it, by its feature.
    const PackageOption *namedIn(const QString &sentence) const;

private:
    void add(const Variable &variable, bool isExplicit, const PackageSearches &searches);
    void offer(QStringView subject, PackageOption option, const PackageSearches &searches);

    QHash<QString, PackageOption> m_byKey;
    QHash<QString, PackageOption> m_wantedByWord;
};

} // namespace buildscope
