#include "core/readers/log/PackageLines.h"

#include "core/model/CMakeValue.h"
#include "core/model/Pattern.h"

namespace buildscope {
namespace {

QString firstCapture(const QRegularExpression &pattern, const QString &text)
{
    return pattern.match(text).captured(1).trimmed();
}

/// The notes that find_package_handle_standard_args() adds, whatever its answer.
void readNotes(const QString &text, LoggedPackage &package)
{
    static const QRegularExpression version(uR"re([Ff]ound (?:(?:un)?suitable )?(?:exact )?version "([^"]*)")re"_s);
    static const QRegularExpression requested(uR"re([Rr]equired (?:range )?is [a-z ]{0,20}"([^"]*)")re"_s);
    static const QRegularExpression missing(uR"(missing(?: components)?:([^)]*))"_s);
    if (text.contains(u'"')) {
        package.version = firstCapture(version, text);
        package.requestedVersion = firstCapture(requested, text);
    }
    if (text.contains(u"missing"))
        package.missing = firstCapture(missing, text).split(u' ', Qt::SkipEmptyParts);
}

/// Projects imitate the standard line: "2.1.0 (/opt/x)", "v8.4.0 (include: /usr/include, library: /usr/lib/x.so)".
void readOwnForm(LoggedPackage &package)
{
    static const QRegularExpression version(uR"(^(?:v|ver\. |version )?(\d+(?:\.\w+)+)(?: |$))"_s);
    static const QRegularExpression place(uR"((?:library: |\((?=/)|\bat )([^,()]+))"_s);
    static const QRegularExpression remark(uR"re(\s\((?:[Vv]ersion|ver):? "?(\d[^")]*)"?\)$)re"_s);
    if (const auto match = remark.match(package.location); match.hasMatch()) {
        package.version = match.captured(1);
        package.location = package.location.left(match.capturedStart()).remove(u'"');
    }
    const QString value = package.location;
    const QString number = firstCapture(version, value);
    if (number.isEmpty() && !value.startsWith(u'('))
        return;
    if (package.version.isEmpty())
        package.version = number;
    package.location = firstCapture(place, value);
}

std::optional<LoggedPackage> foundPackage(const LocatedText &line)
{
    static const QRegularExpression pattern(
        uR"(^Found ([\w.+-]+)(?:, version (\S*)$|:(?: |$)| (?=\(include|\d[\d.]* at )))"_s);
    static const QRegularExpression notes(
        uR"(\(found (?:suitable |exact )*version|\(Required is|(?:found|missing) components:)"_s);
    const auto match = pattern.match(line.text);
    if (!match.hasMatch())
        return std::nullopt;
    LoggedPackage package{.name = match.captured(1), .version = match.captured(2), .origin = line.origin};
    const QString rest = line.text.sliced(match.capturedEnd());
    readNotes(rest, package);
    package.location = rest.left(rest.indexOf(notes)).trimmed();
    readOwnForm(package);
    package.found = !isNotFound(package.location) || package.location.contains(u';');
    return package;
}

std::optional<LoggedPackage> missingPackage(const QString &text, Origin origin)
{
    static const QRegularExpression pattern(uR"(Could NOT find ([\w.+-]*[\w+]))"_s);
    static const QRegularExpression location(uR"(\(found (?!(?:suitable |exact )*version)([^()]*?),? ?\))"_s);
    const auto match = pattern.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    LoggedPackage package{.name = match.captured(1), .origin = origin};
    const QString rest = text.sliced(match.capturedEnd()).left(2000).section(u"Reason given by package"_s, 0, 0);
    readNotes(rest, package);
    if (const QString value = firstCapture(location, rest); !isNotFound(value))
        package.location = value;
    return package;
}

std::optional<LoggedPackage> missingConfigPackage(const Diagnostic &message)
{
    static const QRegularExpression name(
        uR"re((?:configuration file (?:provided by|for package)|FALSE so package) "([^"]+)")re"_s);
    static const QRegularExpression requested(uR"re(requested version (?:range )?"?([\w.<]*\w))re"_s);
    static const QRegularExpression considered(uR"(but not accepted: (.+?\.cmake), version: (\S+))"_s);
    LoggedPackage package{.name = firstCapture(name, message.text), .origin = message.origin};
    if (package.name.isEmpty())
        return std::nullopt;
    package.requestedVersion = firstCapture(requested, message.text);
    const auto rejected = considered.match(message.text.left(2000));
    package.location = rejected.captured(1);
    if (rejected.capturedView(2) != u"unknown")
        package.version = rejected.captured(2);
    return package;
}

/// "The following required packages were not found:", then " - name>=version" lines.
QList<LoggedPackage> missingModules(const Diagnostic &message)
{
    static const QRegularExpression item(uR"(^\s*- ([\w.+-]+)(?:\s*[<>=]+\s*(\S+))?)"_s);
    QList<LoggedPackage> packages;
    for (const LocatedText &line : message.lines) {
        if (const auto match = item.match(line.text); match.hasMatch())
            packages.append(
                {.name = match.captured(1), .requestedVersion = match.captured(2), .origin = message.origin});
    }
    return packages;
}

} // namespace

std::optional<LoggedPackage> packageInLine(const LocatedText &line)
{
    if (line.text.startsWith(u"Found ") && !line.text.startsWith(u"Found assembler:"))
        return foundPackage(line);
    if (line.text.startsWith(u"Could NOT find "))
        return missingPackage(line.text, line.origin);
    if (!startsWithAny(line.text, {u"No package '", u"Package '", u"package '"}) || !line.text.endsWith(u" found"))
        return std::nullopt;
    return LoggedPackage{.name = line.text.section(u'\'', 1, 1), .origin = line.origin};
}

QList<LoggedPackage> packagesInMessage(const Diagnostic &message)
{
    std::optional<LoggedPackage> package;
    if (message.text.contains(u"configuration file"))
        package = missingConfigPackage(message);
    if (!package && message.text.contains(u"Could NOT find "))
        package = missingPackage(message.text, message.origin);

    QList<LoggedPackage> packages;
    if (package)
        packages.append(*package);
    else if (message.text.startsWith(u"The following required packages were not found"))
        packages = missingModules(message);
    for (LoggedPackage &missing : packages)
        missing.required = message.isError;
    return packages;
}

} // namespace buildscope
