#pragma once

#include "core/model/Probe.h"
#include "core/model/Run.h"

namespace buildscope::rules {

/// A CMake error or warning, a failed step or a failed test of a compiler, in one form. Many causes show in any of
/// them.
struct Complaint {
    QString text; ///< On one line, with single spaces.
    QList<LocatedText> lines;
    QList<StackFrame> stack;
    bool isStep = false; ///< Said by a tool rather than by CMake.
    bool isProjectsOwn = false;
    QString target;
    Origin origin;

    static Complaint from(const Message &message);
    static Complaint from(const FailedStep &step);
    static Complaint from(const Probe &probe);

    bool says(std::initializer_list<QStringView> anyOf) const;
    /// The first line with one of these parts, or else the heading.
    Origin originOf(std::initializer_list<QStringView> anyOf) const;
    /// The line in which a tool says what is wrong. Empty if there is none.
    LocatedText reason() const;
    /// The innermost place in the project's own code: "CMakeLists.txt:27". Empty if the stack has none.
    QString place() const;
    /// The installed package whose configuration file is on the stack: "OpenCV".
    QString dependency() const;
};

} // namespace buildscope::rules
