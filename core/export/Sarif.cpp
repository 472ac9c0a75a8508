#include "core/export/Sarif.h"

#include "core/diagnose/Rules.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QUrl>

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

QJsonObject location(const Snapshot &snapshot, Origin origin)
{
    QJsonObject physical{{u"artifactLocation"_s, QJsonObject{{u"uri"_s, uriOf(snapshot, origin.file)}}}};
    if (origin.line > 0)
        physical.insert(u"region"_s, QJsonObject{{u"startLine"_s, origin.line}});
    return {{u"physicalLocation"_s, physical}};
}

QJsonArray relatedLocations(const Snapshot &snapshot, const Finding &finding)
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
    for (const Origin origin : finding.evidence.mid(1))
        add(origin, tr("Further evidence"));
    for (const Finding &follower : finding.followers)
        add(follower.evidence.value(0), tr("Follows from this: %1").arg(follower.title));
    return related;
}

QJsonObject result(const Snapshot &snapshot, const Finding &finding)
{
    QStringList paragraphs{finding.title, finding.detail, finding.fix()};
    paragraphs.removeAll(QString());
    const QByteArray identity = (finding.rule + finding.title).toUtf8();
    const QString fingerprint =
        QString::fromLatin1(QCryptographicHash::hash(identity, QCryptographicHash::Sha256).toHex());
    QJsonObject json{{u"ruleId"_s, finding.rule},
                     {u"level"_s, toString(finding.severity)},
                     {u"message"_s, message(paragraphs.join(u"\n\n"_s))},
                     {u"relatedLocations"_s, relatedLocations(snapshot, finding)},
                     {u"partialFingerprints"_s, QJsonObject{{u"ruleAndTitle/v1"_s, fingerprint}}},
                     {u"properties"_s, QJsonObject{{u"guess"_s, finding.isGuess}}}};
    if (const Rule *rule = findRule(finding.rule))
        json.insert(u"ruleIndex"_s, static_cast<int>(rule - allRules().data()));
    if (const Origin origin = finding.evidence.value(0); origin.isValid())
        json.insert(u"locations"_s, QJsonArray{location(snapshot, origin)});
    return json;
}

QJsonObject driver()
{
    QJsonArray rules;
    for (const Rule &rule : allRules())
        rules.append(
            QJsonObject{{u"id"_s, rule.id.toString()}, {u"shortDescription"_s, message(tr(rule.description))}});
    return {{u"name"_s, u"Buildscope"_s}, {u"version"_s, QStringLiteral(BUILDSCOPE_VERSION)}, {u"rules"_s, rules}};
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

QJsonObject sarifLog(const Snapshot &snapshot, const QList<Finding> &findings)
{
    QJsonArray results;
    for (const Finding &finding : findings)
        results.append(result(snapshot, finding));
    const QJsonObject run{{u"tool"_s, QJsonObject{{u"driver"_s, driver()}}},
                          {u"invocations"_s, QJsonArray{invocation(snapshot)}},
                          {u"results"_s, results}};
    return {
        {u"$schema"_s, u"https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"_s},
        {u"version"_s, u"2.1.0"_s},
        {u"runs"_s, QJsonArray{run}}};
}

} // namespace buildscope
