#include "core/analysis/flags/FlagListing.h"

#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/ShellWords.h"
#include "core/model/Wording.h"

#include <QHash>

#include <algorithm>

namespace buildscope {
namespace {

/// A quote is escaped with a backslash, and the backslashes before a quote are doubled.
QString windowsQuoted(const QString &word)
{
    const auto isSpecial = [](QChar c) { return c.isSpace() || QStringView(u"\"&|<>^()").contains(c); };
    if (!word.isEmpty() && std::ranges::none_of(word, isSpecial))
        return word;
    QString quoted;
    qsizetype backslashes = 0;
    for (const QChar c : word) {
        if (c == u'"')
            quoted += QString(backslashes + 1, u'\\');
        quoted += c;
        backslashes = c == u'\\' ? backslashes + 1 : 0;
    }
    return u'"' + quoted + QString(backslashes, u'\\') + u'"';
}

QStringList outputWords(const FlagSet &set, const QString &object)
{
    if (object.isEmpty())
        return {};
    if (set.syntax != FlagSyntax::Msvc && set.language != u"RC")
        return {u"-o"_s, object};
    return {u"/Fo"_s + object};
}

} // namespace

FlagKind kindOf(const Flag &flag)
{
    if (!flag.definition().isEmpty() || flag.option.startsWith(u"-U"))
        return FlagKind::Definition;
    return flag.includeFolder().isEmpty() ? FlagKind::Option : FlagKind::IncludeFolder;
}

QList<FlagRun> runsOf(const FlagGroup &group, const QList<int> &flags)
{
    QList<FlagRun> runs;
    for (const int index : flags) {
        if (runs.isEmpty() || runs.last().origin != group.origins.at(index))
            runs.append({group.origins.at(index)});
        runs.last().flags.append(index);
    }
    return runs;
}

QList<int> flagsOfKind(const FlagSet &set, FlagKind kind)
{
    QList<int> indices;
    for (int index = 0; index < set.flags.size(); ++index) {
        if (kindOf(set.flags[index]) == kind)
            indices.append(index);
    }
    return indices;
}

QList<int> flagsOnlyIn(const FlagSet &set, const FlagSet &other)
{
    QHash<QString, int> countInOther;
    for (const Flag &flag : other.flags)
        ++countInOther[flag.text()];
    QList<int> indices;
    for (int index = 0; index < set.flags.size(); ++index) {
        if (--countInOther[set.flags[index].text()] < 0)
            indices.append(index);
    }
    return indices;
}

QString lineText(const StackFrame &frame)
{
    return frame.file + u':' + QString::number(frame.line);
}

QString shortLineText(const StackFrame &frame)
{
    return frame.file.endsWith(u".cmake") ? baseName(lineText(frame)) : lineText(frame);
}

QString originText(const BuildFlags &flags, const FlagOrigin &origin)
{
    const StackFrame frame = flags.lineOf(origin);
    if (frame.file.isEmpty())
        return origin.variable.isEmpty() && !origin.property.isEmpty() ? propertyText(origin.property) : origin.name();
    if (origin.linkedAt == noPlace)
        return lineText(frame);
    if (origin.target.isEmpty())
        return tr("from a target linked at %1").arg(lineText(frame));
    return (origin.declaredAt == noPlace ? tr("from %1, linked at %2") : tr("from %1, %2"))
        .arg(origin.target, lineText(frame));
}

QString propertyText(const QString &property)
{
    return property.startsWith(u"CMAKE_") ? tr("added by CMake") : tr("property %1").arg(property);
}

QString searchWordFor(const Flag &flag, const FlagOrigin &origin)
{
    if (origin.place() != noPlace || !origin.variable.isEmpty()
        || startsWithAny(origin.property, {u"CMAKE_", u"DEFINE_SYMBOL"}))
        return {};
    if (!origin.property.isEmpty() && origin.property != u"COMPILE_FLAGS")
        return origin.property;
    const QString definition = flag.definition();
    return definition.isEmpty() ? flag.option : definition.section(u'=', 0, 0);
}

QString compileCommand(const BuildFlags &flags, const FlagGroup &group, const CompileUnit &unit)
{
    const FlagSet &set = flags.setOf(group);
    if (set.compiler.isEmpty())
        return {};
    QStringList words = set.compiler;
    for (const Flag &flag : set.flags)
        words += flag.words();
    words += outputWords(set, unit.object);
    if (set.language != u"RC" && set.language != u"ASM_NASM")
        words.append(u"-c"_s);
    words.append(unit.file);

    const auto quoted = [&flags](const QString &word) {
        return flags.isWindows ? windowsQuoted(word) : shellQuoted(word);
    };
    std::ranges::transform(words, words.begin(), quoted);
    if (!group.folder.isEmpty())
        words.prepend((flags.isWindows ? u"cd /d %1 &&"_s : u"cd %1 &&"_s).arg(quoted(group.folder)));
    return words.join(u' ');
}

QString whyNoFlags(const Build &build)
{
    const QString inputs =
        tr("Compile flags are read from a build folder's build.ninja, flags.make, IDE projects or File API reply, "
           "or from a compile_commands.json.");
    if (build.outcome == Outcome::Failed && !build.structure.isGenerated)
        return inputs + u' ' + tr("CMake writes them only when a configure succeeds.");
    return inputs + u' ' + tr("None that lists a source file was found here. Open the whole build folder.");
}

QString whyNoLines(const Build &build)
{
    const QString reason = tr("Only a File API reply tells which line of CMake code adds a flag.");
    return build.structure.replyCommand.isEmpty() ? reason : reason + u' ' + tr("This command makes one:");
}

} // namespace buildscope
