#pragma once

#include "core/model/Origin.h"

#include <QStringList>

namespace buildscope {

/// A variable that is NOTFOUND although the project uses it.
struct UsedVariable {
    QString name;
    QStringList targets; ///< Those that link it. Empty for an include folder.
    Origin origin;
};

/// Reads the body of the error in which CMake lists such variables, each with its uses beneath it.
QList<UsedVariable> readNotFoundList(const QList<LocatedText> &body);

} // namespace buildscope
