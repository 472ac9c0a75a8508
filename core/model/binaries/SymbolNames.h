#pragma once

#include <QStringList>
#include <QVersionNumber>

namespace buildscope {

/// The name and the number of a symbol version: "GLIBCXX" and 3.4.30. The number is null in "GLIBC_PRIVATE".
std::pair<QString, QVersionNumber> splitSymbolVersion(const QString &version);
/// The newest of the versions with this name. Empty if there is none.
QString newestSymbolVersion(const QStringList &versions, const QString &name);

/// A C++ name as the source spells it. Any other name stays as it is.
QString demangled(const QString &symbol);

} // namespace buildscope
