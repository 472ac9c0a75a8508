#pragma once

#include "core/model/Origin.h"
#include "core/model/Phase.h"

#include <QMap>

namespace buildscope {

/// What a signature has recognised in a log.
struct Fact {
    enum class Place : std::uint8_t {
        Within,
        JustAbove, ///< In what a tool printed straight before CMake's error, and so may be its cause.
        FurtherAbove,
    };

    QString kind;
    QMap<QString, QString> values;
    QString lacks; ///< The package or library that it shows to be absent, if any.
    LocatedText line; ///< The tool's line, or the part of CMake's message that matched.
    Place place = Place::Within;

    /// Empty for a field that the wording does not give.
    QString operator[](QStringView field) const { return values.value(field.toString()); }
};

/// One CMake message, failed step, failed probe or lone error, with all that was printed for it.
struct Diagnostic {
    Phase phase = Phase::Unknown;
    bool isError = true;
    QString tool; ///< What reported it: "cmake", "make", "ninja" or "msbuild". Empty when the log does not show that.
    QString category; ///< Of a CMake message: "dev", "deprecated", "policy"…; empty for a plain one.
    QString target;
    QString output; ///< The file that a step was making.
    QString source; ///< The file that a step was compiling.
    LocatedText command;
    /// For CMake, the heading's place and then the call stack. For a compiler, the place of the first error, and then
    /// those of its notes and of the includes that led to it.
    QList<StackFrame> stack;
    QList<LocatedText> lines; ///< Without blank lines and quoted source code. A very long list is cut.
    QList<LocatedText> above; ///< The output just before a CMake error.
    QString text; ///< A CMake message on one line, with single spaces.
    LocatedText reason; ///< The line in which a tool says what is wrong. Empty if none does.
    Origin origin; ///< CMake's heading, or a step's reason.
    QList<Fact> facts;

    bool isMessage() const { return tool == u"cmake"; }
    /// Whether the project worded it, as opposed to CMake or one of its modules.
    bool isProjectsOwn() const;
    /// The innermost place in the project's own code. Its file is empty if the stack has none.
    StackFrame place() const;
    /// The installed package whose configuration file is on CMake's stack: "OpenCV".
    QString dependency() const;

    /// Null if there is none.
    const Fact *fact(QStringView kind) const;
    QList<Fact> factsOf(QStringView kind) const;
    /// The first value that a fact of this kind has for the field.
    QString value(QStringView kind, QStringView field) const;
};

} // namespace buildscope
