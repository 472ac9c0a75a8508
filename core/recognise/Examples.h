#pragma once

#include "core/recognise/Signatures.h"

namespace buildscope {

struct ExampleResults {
    qsizetype count = 0;
    QStringList failures; ///< Each starts with the signature's file and line.
};

/// Tries every signature on its own examples. One that lacks either kind of example fails too.
ExampleResults runExamples(const Signatures &signatures);

} // namespace buildscope
