#pragma once

#include "core/model/Variable.h"

namespace buildscope {

/// What the name of a variable that holds a search's result says: HDF5_hl_LIBRARY_DEBUG is a library of "HDF5 hl".
struct FindVariable {
    enum class Role : std::uint8_t { Library, Header, Program, Other };

    QStringList stem; ///< The words that name what was looked for. Never empty.
    Role role = Role::Other;
    bool isDebugVariant = false;
};

FindVariable readFindVariable(const Variable &variable);

/// A name such as "__header_dir", which a module uses for its own ends and which says nothing of a package.
bool isScratchVariable(QStringView name);

/// The variable that a value such as "FOO_ROOT-NOTFOUND/include" comes from. Empty for any other value.
QString notFoundVariableIn(QStringView value);

/// Whether the name is that of a place to search in, such as FOO_ROOT, as opposed to the result of a search.
bool isHint(QStringView name);

} // namespace buildscope
