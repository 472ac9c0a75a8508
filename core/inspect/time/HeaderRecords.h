#pragma once

#include <QByteArrayList>
#include <QMap>
#include <QStringList>

namespace buildscope {

/// Which files each output was made from.
struct HeaderRecords {
    QByteArrayList paths;
    QMap<int, QList<int>> inputsByOutput; ///< Indices into the paths.
    QStringList issues;
};

/// Decodes the bytes of .ninja_deps. Keeps all that stands before a damaged record.
HeaderRecords decodeNinjaDeps(QByteArrayView bytes);

} // namespace buildscope
