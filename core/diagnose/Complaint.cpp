#include "core/diagnose/Complaint.h"

#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"

#include <algorithm>

namespace buildscope::rules {
namespace {

QString joined(const QList<LocatedText> &lines)
{
    QString text;
    for (const LocatedText &line : lines)
        text.append(line.text).append(u' ');
    return text.simplified();
}

/// CMake writes the project's files relative to its top. A find module only passes a request on.
bool isInProject(const StackFrame &frame, const StackFrame &caller)
{
    const bool isFindModule = baseName(frame.file).startsWith(u"Find") && caller.command.toLower() != u"include";
    return !isAbsolutePath(frame.file) && !isFindModule && !frame.file.contains(u"/share/cmake");
}

bool isToolError(const LocatedText &line)
{
    return containsAny(line.text,
                       {u"error:", u"error ", u"fatal", u"cannot ", u"undefined ", u"not found", u"No such file"},
                       Qt::CaseInsensitive)
           && !containsAny(line.text, {u"***", u"-Werror ", u"Run Build Command"});
}

} // namespace

Complaint Complaint::from(const Message &message)
{
    return {.text = message.text,
            .lines = message.body,
            .stack = message.stack,
            .isProjectsOwn = message.isProjectsOwn(),
            .origin = message.origin};
}

Complaint Complaint::from(const FailedStep &step)
{
    return {
        .text = joined(step.lines), .lines = step.lines, .isStep = true, .target = step.target, .origin = step.origin};
}

Complaint Complaint::from(const Probe &probe)
{
    return {.text = probe.output.simplified(),
            .lines = {{probe.cause, probe.origin}},
            .isStep = true,
            .origin = probe.origin};
}

bool Complaint::says(std::initializer_list<QStringView> anyOf) const
{
    return containsAny(text, anyOf);
}

Origin Complaint::originOf(std::initializer_list<QStringView> anyOf) const
{
    const auto line =
        std::ranges::find_if(lines, [&](const LocatedText &each) { return containsAny(each.text, anyOf); });
    return line == lines.end() ? origin : line->origin;
}

LocatedText Complaint::reason() const
{
    const auto line = std::ranges::find_if(lines, isToolError);
    if (line == lines.end())
        return {};
    // CMake wraps the output of a tool unless it indents it.
    constexpr qsizetype wrappedLength = 60;
    const bool isWrapped =
        !isStep && !line->text.startsWith(u' ') && line->text.size() > wrappedLength && line + 1 != lines.end();
    return {isWrapped ? line->text + u' ' + (line + 1)->text : line->text, line->origin};
}

QString Complaint::place() const
{
    if (stack.isEmpty())
        return {};
    qsizetype depth = 0;
    while (depth + 1 < stack.size() && !isInProject(stack.at(depth), stack.at(depth + 1)))
        ++depth;
    const StackFrame &frame = stack.at(depth);
    if (frame.file.contains(u"-subbuild/") || (isAbsolutePath(frame.file) && frame.file.contains(u"/Modules/")))
        return {};
    return frame.line > 0 ? u"%1:%2"_s.arg(frame.file, QString::number(frame.line)) : frame.file;
}

QString Complaint::dependency() const
{
    for (const StackFrame &frame : stack) {
        const QString file = baseName(frame.file);
        for (const QStringView ending : {QStringView(u"Config.cmake"), QStringView(u"-config.cmake")}) {
            if (file.endsWith(ending))
                return file.chopped(ending.size());
        }
    }
    return {};
}

} // namespace buildscope::rules
