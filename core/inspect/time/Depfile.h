#pragma once

#include <QByteArrayList>

namespace buildscope {

struct DepfileRule {
    QByteArrayList outputs;
    QByteArrayList inputs;
};

struct Depfile {
    QList<DepfileRule> rules;
    bool isWhole = true; ///< False if it is cut off, or has a line that is no rule.
};

/// Splits the Make rules that compilers write for -MD, and that CMake wrote into depend.make before 3.20.
Depfile splitDepfile(QByteArrayView bytes);

} // namespace buildscope
