#pragma once

#include "core/model/Run.h"

namespace buildscope {

/// The most that a run keeps of each kind of fact, so that memory does not grow with the log.
constexpr qsizetype mostFactsOfRun = 20'000;

template <class T>
void appendCapped(QList<T> &facts, const T &fact)
{
    if (facts.size() < mostFactsOfRun)
        facts.append(fact);
}

/// "CXX" for "The CXX compiler identification is GNU 12.2.0". Empty for any other line.
QStringView identifiedLanguage(QStringView status);
bool hasIdentified(const Run &run, QStringView language);

/// Adds what a status line says, given without its "-- ": a compiler, a check, a package, an entry of a summary.
void addStatusLine(Run &run, const LocatedText &line);
/// The same for the text of a plain message(), or a further line of a status message.
void addPlainLine(Run &run, const LocatedText &line);
void addMessage(Run &run, const Diagnostic &message);

/// The version in "CMake version: 3.21.3", "cmake version 3.25.1" or "using CMake 4.1.3". Empty if there is none.
QString cmakeVersionIn(QStringView text);

} // namespace buildscope
