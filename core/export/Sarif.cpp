#include "core/export/Sarif.h"

#include "core/analysis/requirements/Baseline.h"
#include "core/diagnose/Rules.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QUrl>

#include <algorithm>

namespace buildscope {
namespace {

/// SARIF keeps braces for placeholders and brackets for links.
QJsonObject message(QString text)
{
    text.replace(u'[', u"\\["_s).replace(u']', u"\\]"_s).replace(u'{', u"{{"_s).replace(u'}', u"}}"_s);
    return {{u"text"_s, text}};
}

/// Where a source lies on this machine. Empty for one from an archive or standard input.
QString localPathOf(const Snapshot &snapshot, const QString &name)
{
    if (!snapshot.localFolder.isEmpty())
        return QDir(snapshot.localFolder).filePath(name);
    const QString opened = snapshot.onlyRun > 0 ? snapshot.path.section(u'#', 0, -2) : snapshot.path;
    return baseName(opened) == name ? opened : QString();
}

/// Relative to the working folder for a file beneath it, since that is how services match it to a repository.
QString uriOf(const Snapshot &snapshot, FileId file)
{
    const QString name = snapshot.sources.at(file).text.name();
    const QString local = localPathOf(snapshot, name);
    const QString path = local.isEmpty() ? name : QDir::current().relativeFilePath(local);
    if (!local.isEmpty() && path.startsWith(u"../"))
        return QUrl::fromLocalFile(QDir::cleanPath(QDir::current().absoluteFilePath(local)))
            .toString(QUrl::FullyEncoded);
    return QString::fromLatin1(QUrl::toPercentEncoding(path, "/"));
}

/// Code scanning needs a line, so the first stands for a whole file.
QJsonObject physicalLocation(const QJsonObject &artifact, int line)
{
    const QJsonObject region{{u"startLine"_s, std::max(line, 1)}};
    return {{u"physicalLocation"_s, QJsonObject{{u"artifactLocation"_s, artifact}, {u"region"_s, region}}}};
}

QJsonObject location(const Snapshot &snapshot, Origin origin)
{
    return physicalLocation({{u"uri"_s, uriOf(snapshot, origin.file)}}, origin.line);
}

QJsonObject sourceLocation(const StackFrame &place)
{
    const QString uri = QString::fromLatin1(QUrl::toPercentEncoding(place.file, "/"));
    return physicalLocation({{u"uri"_s, uri}, {u"uriBaseId"_s, u"%SRCROOT%"_s}}, place.line);
}

/// Empty for a file outside the source folder. CMake's messages are relative to that folder already, while a
/// compiler's that lead upwards are relative to the build folder.
QString pathInSources(const Build &build, const QString &file)
{
    QString path = normalPath(file);
    if (path.startsWith(u"../") && !build.buildFolder.isEmpty())
        path = normalPath(build.buildFolder + u'/' + path);
    if (!isAbsolutePath(path))
        return path.startsWith(u"../") ? QString() : path;
    const QString root = normalPath(build.sourceFolder.isEmpty() ? QDir::currentPath() : build.sourceFolder);
    return isUnder(path, root) ? path.mid(root.size() + (root.endsWith(u'/') ? 0 : 1)) : QString();
}

QJsonArray relatedLocations(const Snapshot &snapshot, const Finding &finding, const Evidence &evidence)
{
    QJsonArray related;
    const auto add = [&](Origin origin, const QString &text) {
        if (!origin.isValid())
            return;
        QJsonObject place = location(snapshot, origin);
        place.insert(u"id"_s, related.size());
        place.insert(u"message"_s, message(text));
        related.append(place);
    };
    for (const Origin origin : evidence)
        add(origin, tr("Evidence"));
    for (const Finding &follower : finding.followers)
        add(follower.evidence.value(0), tr("Follows from this: %1").arg(follower.title));
    return related;
}

/// Code scanning refuses a result without a location. What concerns the whole build goes on its top CMake file.
void addLocations(QJsonObject &json, const Snapshot &snapshot, const Finding &finding)
{
    Evidence evidence = finding.evidence;
    evidence.removeIf([](Origin origin) { return !origin.isValid(); });
    const QString file = finding.place.file.isEmpty() ? QString() : pathInSources(snapshot.build, finding.place.file);
    QJsonObject primary = sourceLocation({u"CMakeLists.txt"_s});
    if (!file.isEmpty())
        primary = sourceLocation({file, finding.place.line});
    else if (!evidence.isEmpty())
        primary = location(snapshot, evidence.takeFirst());
    json.insert(u"locations"_s, QJsonArray{primary});
    json.insert(u"relatedLocations"_s, relatedLocations(snapshot, finding, evidence));
}

/// GitHub matches alerts by primaryLocationLineHash alone. Left to itself it would hash the lines, which in a log
/// change with every run.
QJsonObject fingerprints(const Finding &finding)
{
    const auto hash = [](const QString &text) {
        return QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex());
    };
    return {{u"findingKey/v1"_s, hash(finding.key)},
            {u"primaryLocationLineHash"_s, hash(finding.key)},
            {u"ruleAndTitle/v1"_s, hash(finding.rule + finding.title)}};
}

QJsonObject result(const Snapshot &snapshot, const Finding &finding, const QList<RuleInfo> &rules)
{
    QStringList paragraphs{finding.title, finding.detail, finding.fix()};
    paragraphs.removeAll(QString());
    QJsonObject json{{u"ruleId"_s, finding.rule},
                     {u"level"_s, toString(finding.severity)},
                     {u"message"_s, message(paragraphs.join(u"\n\n"_s))},
                     {u"partialFingerprints"_s, fingerprints(finding)},
                     {u"properties"_s, QJsonObject{{u"guess"_s, finding.isGuess}, {u"key"_s, finding.key}}}};
    if (const auto rule = std::ranges::find(rules, finding.rule, &RuleInfo::id); rule != rules.end())
        json.insert(u"ruleIndex"_s, static_cast<int>(rule - rules.begin()));
    addLocations(json, snapshot, finding);
    return json;
}

QJsonObject driver(const QList<RuleInfo> &rules)
{
    constexpr qsizetype longestDescription = 1024; // code scanning's limit
    QJsonArray descriptors;
    for (const RuleInfo &rule : rules) {
        const QString description = tr("%1. %2").arg(rule.summary, rule.help);
        descriptors.append(QJsonObject{{u"id"_s, rule.id},
                                       {u"shortDescription"_s, message(elided(rule.summary, longestDescription))},
                                       {u"fullDescription"_s, message(elided(description, longestDescription))},
                                       {u"help"_s, message(rule.help)}});
    }
    return {
        {u"name"_s, u"Buildscope"_s}, {u"version"_s, QStringLiteral(BUILDSCOPE_VERSION)}, {u"rules"_s, descriptors}};
}

QJsonObject invocation(const Snapshot &snapshot)
{
    QJsonArray notifications;
    for (const ReadIssue &issue : snapshot.readIssues) {
        QJsonObject json{{u"level"_s, u"warning"_s}, {u"message"_s, message(issue.message)}};
        if (issue.origin.isValid())
            json.insert(u"locations"_s, QJsonArray{location(snapshot, issue.origin)});
        notifications.append(json);
    }
    return {{u"executionSuccessful"_s, true}, {u"toolExecutionNotifications"_s, notifications}};
}

} // namespace

QJsonObject sarifLog(const Snapshot &snapshot, const QList<Finding> &findings, const Baseline *baseline)
{
    const QList<RuleInfo> rules = knownRules(snapshot.build);
    QJsonArray results;
    for (const Finding &finding : findings) {
        QJsonObject json = result(snapshot, finding, rules);
        if (baseline)
            json.insert(u"baselineState"_s, baseline->knows(finding) ? u"unchanged"_s : u"new"_s);
        results.append(json);
    }
    const QJsonObject run{{u"tool"_s, QJsonObject{{u"driver"_s, driver(rules)}}},
                          {u"invocations"_s, QJsonArray{invocation(snapshot)}},
                          {u"results"_s, results}};
    return {
        {u"$schema"_s, u"https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"_s},
        {u"version"_s, u"2.1.0"_s},
        {u"runs"_s, QJsonArray{run}}};
}

} // namespace buildscope
