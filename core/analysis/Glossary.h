#pragma once

#include <QString>

namespace buildscope {

/// A sentence or two on one of CMake's words ("NOTFOUND", "generator"), on toString() of a VariableType, NodeKind or
/// LinkKind, or on a common variable. Case matters: "STATIC" is a type of entry, "static" a kind of target. Empty if
/// the term is unknown.
QString explainTerm(const QString &term);

} // namespace buildscope
