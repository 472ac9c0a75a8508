#pragma once

#include <QString>

#include <optional>

namespace buildscope {

// What is known of the names in dependencies and in the standard library.

/// A row of resources/knowledge/symbols.tsv.
struct SymbolOwner {
    QString package; ///< Empty for the system's libraries.
    QString link; ///< The target or library to link.
    QString flag; ///< For a package that most systems have, what gives it to every target.
};

/// For a demangled name without its arguments.
std::optional<SymbolOwner> ownerOfSymbol(const QString &name);

/// A row of resources/knowledge/api-changes.tsv.
struct ApiChange {
    QString dependency;
    QString version;
    bool isRemoved = true; ///< Otherwise that version added it.
    QString instead;
    QString source;
};

/// For an identifier, "owner::member" or a header.
std::optional<ApiChange> apiChangeOf(const QString &name);

/// The edition of C++ that brought a name in std or a standard header: "17". Empty if unknown.
QString standardWith(const QString &name);

} // namespace buildscope
