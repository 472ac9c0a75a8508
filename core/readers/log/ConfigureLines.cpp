#include "core/readers/log/ConfigureLines.h"

#include "core/model/CMakeValue.h"
#include "core/model/Pattern.h"
#include "core/readers/log/PackageLines.h"

#include <algorithm>

namespace buildscope {
namespace {

constexpr QStringView identification = u" compiler identification is";
constexpr qsizetype mostLinesInCheck = 64;
constexpr qsizetype mostLanguages = 32;

/// Null when the run has as many languages as only a broken log could.
LoggedCompiler *compilerFor(Run &run, const QString &language, Origin origin)
{
    auto found = std::ranges::find(run.compilers, language, &LoggedCompiler::language);
    if (found == run.compilers.end() && run.compilers.size() == mostLanguages)
        return nullptr;
    LoggedCompiler &compiler =
        found == run.compilers.end() ? run.compilers.emplaceBack(LoggedCompiler{language}) : *found;
    appendCapped(compiler.evidence, origin);
    return &compiler;
}

void addIdentification(Run &run, const LocatedText &line, QStringView language)
{
    static const QRegularExpression pattern(
        uR"(identification is (\S+)(?: (\d\S*))?(?: with host compiler (\S+)(?: (\d\S*))?)?)"_s);
    const auto match = pattern.match(line.text);
    if (LoggedCompiler *compiler = compilerFor(run, language.toString(), line.origin)) {
        compiler->id = match.captured(1);
        compiler->version = match.captured(2);
        compiler->hostId = match.captured(3);
        compiler->hostVersion = match.captured(4);
    }
}

void addCompilerCheck(Run &run, const Check &check)
{
    static const QRegularExpression pattern(uR"(^Check for working (\w+) compiler(?:: (.+)| using: .+)$)"_s);
    const auto match = pattern.match(check.subject);
    if (LoggedCompiler *compiler = match.hasMatch() ? compilerFor(run, match.captured(1), check.origin) : nullptr) {
        compiler->path = match.captured(2);
        if (!check.result.isEmpty())
            compiler->works = check.passed;
    }
}

bool isPass(QStringView result)
{
    return !isNotFound(result) && !isOneOf(result, {u"no", u"false", u"off", u"none"}, Qt::CaseInsensitive)
           && !startsWithAny(result, {u"not ", u"no ", u"fail", u"broken", u"missing", u"unsupported", u"error"},
                             Qt::CaseInsensitive);
}

/// The result after " - ", or after the " -- " of CMake 3.16 and older.
std::optional<Check> checkSplitAt(const LocatedText &line, qsizetype subjectLength)
{
    const QStringView rest = QStringView(line.text).sliced(subjectLength);
    if (!startsWithAny(rest, {u" - ", u" -- "}))
        return std::nullopt;
    const QString result = rest.sliced(3).trimmed().toString();
    return Check{line.text.first(subjectLength), result, isPass(result), line.origin};
}

/// Any line can start a check, so its start is among the run's lines until the result arrives.
std::optional<Check> takeCheck(Run &run, const LocatedText &line)
{
    const qsizetype dash = std::max(line.text.lastIndexOf(u" - "), line.text.lastIndexOf(u" -- "));
    if (dash < 0)
        return std::nullopt;
    const qsizetype first = std::max<qsizetype>(run.lines.size() - mostLinesInCheck, 0);
    for (qsizetype index = run.lines.size() - 1; index >= first; --index) {
        const LocatedText &start = run.lines.at(index);
        if (auto check = line.text.startsWith(start.text) ? checkSplitAt(line, start.text.size()) : std::nullopt) {
            run.lines.removeAt(index);
            return check;
        }
    }
    const bool needsNoStart = startsWithAny(
        line.text, {u"Check for working ", u"Looking for ", u"Performing Test ", u"Detecting ", u"Check size of "});
    return needsNoStart ? checkSplitAt(line, dash) : std::nullopt;
}

std::optional<SummaryEntry> summaryEntryIn(const LocatedText &line)
{
    static const QRegularExpression pattern(
        uR"(^(\w[^:=]{0,59}?)(?:\s*+\.*+\s*+:(?:\s+|$)|\s*+\.{3,}+\s+(?=\S))(.*)$|^(\w{1,60}+)\s*=\s*(.*)$)"_s);
    if (!containsAny(line.text, {u":", u"=", u"..."}))
        return std::nullopt;
    const auto match = pattern.match(line.text);
    if (!match.hasMatch())
        return std::nullopt;
    const int name = match.capturedLength(1) > 0 ? 1 : 3;
    return SummaryEntry{match.captured(name).trimmed(), match.captured(name + 1), line.origin};
}

void addIdentity(Run &run, const LocatedText &line, const std::optional<SummaryEntry> &entry)
{
    if (const QString version = cmakeVersionIn(line.text); !version.isEmpty())
        run.cmakeVersion = version;
    if (!run.generator.isEmpty())
        return;
    if (line.text.contains(u"using generator '"))
        run.generator = line.text.section(u"using generator '"_s, 1).section(u'\'', 0, 0);
    else if (entry && isOneOf(entry->name, {u"Building for", u"Generator", u"CMake generator"}, Qt::CaseInsensitive)
             && containsAny(entry->value, {u"Ninja", u"Makefiles", u"Visual Studio", u"Xcode"}))
        run.generator = entry->value.section(u" using "_s, 0, 0);
}

} // namespace

QStringView identifiedLanguage(QStringView status)
{
    const qsizetype end = status.startsWith(u"The ") ? status.indexOf(u' ', 4) : -1;
    return end > 0 && status.sliced(end).startsWith(identification) ? status.sliced(4, end - 4) : QStringView();
}

bool hasIdentified(const Run &run, QStringView language)
{
    // Assemblers are identified again in each folder that enables them.
    return !language.startsWith(u"ASM") && std::ranges::any_of(run.compilers, [language](const LoggedCompiler &known) {
        return known.language == language && !known.id.isEmpty() && known.id != u"unknown";
    });
}

void addStatusLine(Run &run, const LocatedText &line)
{
    const bool isCompilerCheck = line.text.startsWith(u"Check for working ");
    if (const std::optional<Check> check = takeCheck(run, line)) {
        appendCapped(run.checks, *check);
        if (isCompilerCheck)
            addCompilerCheck(run, *check);
    } else if (isCompilerCheck) {
        addCompilerCheck(run, {.subject = line.text, .origin = line.origin});
        appendCapped(run.lines, line);
    } else {
        if (const QStringView language = identifiedLanguage(line.text); !language.isEmpty())
            addIdentification(run, line, language);
        addPlainLine(run, line);
    }
}

void addPlainLine(Run &run, const LocatedText &line)
{
    if (line.text.isEmpty() || run.lines.size() >= mostFactsOfRun)
        return;
    run.lines.append(line);
    if (const std::optional<LoggedPackage> package = packageInLine(line)) {
        run.packages.append(*package);
        return;
    }
    const std::optional<SummaryEntry> entry = summaryEntryIn(line);
    if (entry)
        run.summary.append(*entry);
    addIdentity(run, line, entry);
}

void addMessage(Run &run, const Diagnostic &message)
{
    // An error is worth more than the twenty thousand warnings before it.
    if (run.messages.size() >= mostFactsOfRun * (message.isError ? 2 : 1))
        return;
    run.messages.append(message);
    run.packages += packagesInMessage(message);

    static const QRegularExpression running(uR"(You are running version (\d[\d.]*\d))"_s);
    static const QRegularExpression modules(uR"(cmake-(\d+\.\d+)/Modules/)"_s);
    if (message.text.contains(u"You are running version"))
        run.cmakeVersion = running.match(message.text).captured(1);
    for (const StackFrame &frame : message.stack) {
        if (run.cmakeVersion.isEmpty() && frame.file.contains(u"/Modules/"))
            run.cmakeVersion = modules.match(frame.file).captured(1);
    }
}

QString cmakeVersionIn(QStringView text)
{
    static const QRegularExpression pattern(
        uR"((?:^(?:found |using )?cmake[ _]version|using cmake|^cmake)[\s:='.]{1,40}(\d+\.\d+\.\d+)(?! or| is req))"_s,
        QRegularExpression::CaseInsensitiveOption);
    text = text.left(120);
    return text.contains(u"cmake", Qt::CaseInsensitive) ? matchIn(pattern, text).captured(1) : QString();
}

} // namespace buildscope
