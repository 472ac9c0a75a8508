#include "core/readers/log/CMakeCommand.h"

#include "core/model/ForeignPath.h"
#include "core/model/Pattern.h"
#include "core/model/ShellWords.h"

#include <algorithm>

namespace buildscope {
namespace {

constexpr int mostCallsInLine = 12;

/// The text of the arguments, given what stands before and after the program's name.
QString argumentText(QStringView before, QStringView after)
{
    if (startsWithAny(after, {u"', ", u"\", "})) {
        static const QRegularExpression listEnd(uR"((?<=['"])[\])])"_s);
        static const QRegularExpression comma(uR"((?<=['"]), (?=['"]))"_s);
        const QString list = after.sliced(2).toString();
        return list.left(list.indexOf(listEnd)).replace(comma, u" "_s);
    }
    if (startsWithAny(after, {u"'", u"\""}))
        return after.sliced(1).toString();
    const bool isInQuotes = endsWithAny(before, {u"'", u"\"", u"`"});
    return (isInQuotes ? after.left(after.lastIndexOf(before.back())) : after).toString();
}

/// Up to where the shell starts on something else.
QString firstCommandOf(const QString &text)
{
    static const QRegularExpression end(
        uR"((?:"[^"]*+"|'[^']*+'|\$(\((?:[^()]++|(?1))*+\)))(*SKIP)(*FAIL)|\s(?:&&|\||\d?>|&>|#)|;(?:\s|$))"_s);
    return text.left(text.indexOf(end)).simplified();
}

void addOption(CMakeCommand &command, const QString &definition)
{
    const QString key = definition.section(u'=', 0, 0);
    if (!definition.contains(u'=') || key.isEmpty())
        return;
    command.options.set({.name = key.section(u':', 0, 0),
                         .type = key.contains(u':') ? variableType(key.section(u':', 1)) : VariableType::Uninitialized,
                         .value = definition.section(u'=', 1),
                         .origin = command.line.origin});
}

bool isOtherMode(const QString &word)
{
    // The last two are a compiler's, after a folder that is called cmake.
    return isOneOf(word, {u"--build", u"--install", u"--open", u"-E", u"-P", u"--version", u"--check-build-system",
                          u"--regenerate-during-build", u"-c", u"-o"})
           || word.startsWith(u"--help");
}

bool looksLikeFolder(const QString &word)
{
    return word == u"." || word.startsWith(u"..") || startsWithAny(word, {u"./", u"~/", u"$"}) || isAbsolutePath(word);
}

/// Scripts print their arguments without quotes: -G Unix Makefiles.
QString generatorAt(QString name, const QStringList &following)
{
    for (const QString &word : following) {
        if (!isOneOf(word, {u"Makefiles", u"Studio", u"Multi-Config"}) && word.toInt() == 0)
            break;
        name += u' ' + word;
    }
    return name;
}

/// Returns whether the arguments are those of a configure.
bool readArguments(const QStringList &words, CMakeCommand &command)
{
    if (words.isEmpty() || std::ranges::any_of(words, isOtherMode))
        return false;
    bool configures = looksLikeFolder(words.first());
    for (qsizetype index = 0; index < words.size(); ++index) {
        const QString &word = words.at(index);
        if (word.size() < 2 || !word.startsWith(u'-') || !QStringView(u"DGSHBATCU").contains(word[1])) {
            configures |= startsWithAny(word, {u"--preset", u"--fresh", u"--workflow"});
            if (command.sourceFolder.isEmpty() && isAbsolutePath(word) && !words.value(index - 1).startsWith(u"--"))
                command.sourceFolder = word;
            continue;
        }
        configures = true;
        const QString value = word.size() > 2 ? word.sliced(2) : words.value(++index);
        if (word[1] == u'D')
            addOption(command, value);
        else if (word[1] == u'G')
            command.generator = generatorAt(value, words.mid(index + 1, 3));
        else if (word[1] == u'B' && isAbsolutePath(value))
            command.buildFolder = value;
        else if ((word[1] == u'S' || word[1] == u'H') && isAbsolutePath(value))
            command.sourceFolder = value;
    }
    return configures
           && (words.first().startsWith(u'-') || looksLikeFolder(words.first()) || words.value(1).startsWith(u'-'));
}

void readLead(QStringView lead, CMakeCommand &command)
{
    static const QRegularExpression assignment(uR"(^[A-Za-z_]\w*=)"_s);
    QStringList words = splitShellWords(lead);
    while (!words.isEmpty() && words.last().contains(assignment)) {
        const QString word = words.takeLast();
        command.environment.set(
            {.name = word.section(u'=', 0, 0), .value = word.section(u'=', 1), .origin = command.line.origin});
    }
    const bool hasPromptSign = std::ranges::any_of(words, [](const QString &word) {
        return endsWithAny(word, {u"$", u"#", u"%", u">", u"❯", u"➜", u"]Run"}) || word == u"RUN";
    });
    if (hasPromptSign || lead.contains(u"Executing command:"))
        command.lead = CMakeCommand::Lead::Prompt;
    else if (!words.isEmpty())
        command.lead = CMakeCommand::Lead::Words;
}

} // namespace

void CMakeCommand::describe(Run &run) const
{
    run.command = line;
    run.options = options;
    run.environment = environment;
    if (!generator.isEmpty())
        run.generator = generator;
    run.sourceFolder = sourceFolder.endsWith(u"CMakeLists.txt") ? parentFolder(sourceFolder) : sourceFolder;
    if (run.buildFolder.isEmpty())
        run.buildFolder = buildFolder;
}

std::optional<CMakeCommand> cmakeCommandIn(const LocatedText &line)
{
    static const QRegularExpression name(uR"((?<![\w.-])cmake3?(?:\.exe|\.EXE)?(?=['"]?,?\s))"_s);
    auto matches = name.globalMatch(line.text);
    for (int tried = 0; tried < mostCallsInLine && matches.hasNext(); ++tried) {
        const auto match = matches.next();
        const QStringView text = line.text;
        qsizetype start = match.capturedStart();
        while (start > 0 && !text[start - 1].isSpace() && !QStringView(u"'\"`>#").contains(text[start - 1]))
            --start;
        const QString program = line.text.sliced(start, match.capturedEnd() - start);
        if (program.startsWith(u'-') || program.contains(u'='))
            continue;
        const QString arguments = firstCommandOf(argumentText(text.first(start), text.sliced(match.capturedEnd())));
        // Of a path with a space in it, only the end is known.
        const QString shownProgram = looksLikeFolder(program) ? program : baseName(program);
        CMakeCommand command{.line = {shownProgram + u' ' + arguments, line.origin}};
        if (readArguments(splitCommand(arguments), command)) {
            readLead(text.first(start), command);
            return command;
        }
    }
    return std::nullopt;
}

} // namespace buildscope
