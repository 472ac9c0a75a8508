#pragma once

#include <QStringList>

namespace buildscope {

/// What a find module noted when it printed "Found". It is never removed, so it means "was found once".
struct FindDetails {
    static constexpr QStringView prefix = u"FIND_PACKAGE_MESSAGE_DETAILS_";

    QStringList values; ///< One for each variable that the module requires, unnamed, in its own order.
    QString version; ///< Free text.
    QString requestedVersion;

    /// The first absolute path among the values and their lists; empty if there is none.
    QString location() const;
};

/// Reads the value of a FIND_PACKAGE_MESSAGE_DETAILS_<Name> entry: `[value]…[components][v<found>(<requested>)]`.
FindDetails readFindDetails(QStringView text);

} // namespace buildscope
