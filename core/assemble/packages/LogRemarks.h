#pragma once

#include "core/assemble/packages/PackageSearches.h"
#include "core/model/Run.h"

#include <QMap>

namespace buildscope {

/// What a project says that it does about something it did not find.
struct LogRemark {
    enum class Action : std::uint8_t { Disables, FallsBack, Bundles };

    Action action = Action::Disables;
    QString text;
    QString replacement; ///< What it falls back to, if it says.
    bool isWarning = false;
    bool saysSecondBest = false; ///< "Falling back to…", as opposed to a plain "Using … instead".
    bool saysSlower = false;
    bool saysRequested = false; ///< "CUDA was requested, but…"
    Origin origin;
};

/// The remarks of one run, by the package that they are about.
class LogRemarks
{
public:
    LogRemarks(const Run *run, const PackageSearches &searches);

    /// One that names the package or else, naming none, directly follows its "not found". Null if there is neither.
    const LogRemark *about(const PackageSearch &search) const;

private:
    void add(const QString &text, Origin origin, bool isWarning, const PackageSearches &searches);

    QHash<QString, LogRemark> m_byKey;
    QMap<Origin, LogRemark> m_nameless;
};

} // namespace buildscope
