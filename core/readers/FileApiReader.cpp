#include "core/readers/FileApiReader.h"

#include "core/model/ForeignPath.h"
#include "core/readers/BacktraceGraph.h"
#include "core/readers/ReplyJson.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QSet>

namespace buildscope {
namespace {

constexpr int firstMinorWithDirectLinks = 9;

QSet<QString> itemsOf(const QJsonValue &list)
{
    QSet<QString> items;
    for (const QJsonValue &item : elements(list))
        items.insert(item[u"id"].toString(item[u"fragment"].toString()));
    return items;
}

/// The lists of links in the file of one target.
class ReplyLinks
{
public:
    ReplyLinks(const SourceText &text, QJsonValue target, const BacktraceGraph &backtraces)
        : m_text(text)
        , m_target(std::move(target))
        , m_backtraces(backtraces)
    {
    }

    QList<ReplyLink> direct(NodeKind kind) const
    {
        // A static library passes on its private links too, so only what it passes on for compiling tells them apart.
        const QSet<QString> linkInterface = itemsOf(m_target[u"interfaceLinkLibraries"]);
        const QSet<QString> compileInterface = itemsOf(m_target[u"interfaceCompileDependencies"]);
        const bool passesAllOn = kind == NodeKind::Static || kind == NodeKind::Object;
        QList<ReplyLink> links = linksIn(u"linkLibraries", LinkKind::Direct, Visibility::Private);
        for (ReplyLink &link : links) {
            if (compileInterface.contains(link.id))
                link.visibility = Visibility::Public;
            else if (link.id.isEmpty() && linkInterface.contains(link.item))
                link.visibility = passesAllOn ? Visibility::Unknown : Visibility::Public;
        }
        return links + linksIn(u"interfaceLinkLibraries", LinkKind::Direct, Visibility::Interface)
               + linksIn(u"compileDependencies", LinkKind::Direct, Visibility::Private)
               + linksIn(u"interfaceCompileDependencies", LinkKind::Direct, Visibility::Interface)
               + linksIn(u"objectDependencies", LinkKind::Direct, Visibility::Private)
               + linksIn(u"orderDependencies", LinkKind::Order);
    }

    /// The command that made a dependency tells those that only order the build.
    QList<ReplyLink> dependencies(const CodePlaces &places) const
    {
        QList<ReplyLink> links = linksIn(u"dependencies", LinkKind::Closure);
        for (ReplyLink &link : links) {
            if (places.stack(link.declaredAt).value(0).command.compare(u"add_dependencies", Qt::CaseInsensitive) == 0)
                link.kind = LinkKind::Order;
        }
        return links;
    }

    QList<ReplyLink> commandItems() const
    {
        QList<ReplyLink> items;
        KeyCursor cursor(m_text);
        cursor.next(u"commandFragments");
        for (const QJsonValue &fragment : elements(m_target[u"link"][u"commandFragments"])) {
            const Origin origin = cursor.next(u"fragment");
            if (fragment[u"role"].toString() != u"libraries")
                continue;
            const PlaceId place = m_backtraces.placeOf(fragment[u"backtrace"]);
            for (const QString &item : splitGeneratedCommand(fragment[u"fragment"].toString()))
                items.append({.item = item, .origin = origin, .declaredAt = place});
        }
        return items;
    }

private:
    QList<ReplyLink> linksIn(QStringView list, LinkKind kind, Visibility visibility = Visibility::Unknown) const
    {
        QList<ReplyLink> links;
        KeyCursor cursor(m_text);
        if (m_target[list].isArray())
            cursor.next(list);
        for (const QJsonValue &item : elements(m_target[list])) {
            const QString id = item[u"id"].toString();
            links.append({id, item[u"fragment"].toString(), kind, visibility,
                          cursor.next(id.isEmpty() ? u"fragment" : u"id"), m_backtraces.placeOf(item[u"backtrace"])});
        }
        return links;
    }

    const SourceText &m_text;
    QJsonValue m_target;
    const BacktraceGraph &m_backtraces;
};

QList<LocatedText> compileFlagsOf(const SourceText &text, const QJsonValue &target)
{
    QList<LocatedText> flags;
    KeyCursor cursor(text);
    for (const QJsonValue &group : elements(target[u"compileGroups"])) {
        QStringList fragments;
        for (const QJsonValue &fragment : elements(group[u"compileCommandFragments"]))
            fragments.append(fragment[u"fragment"].toString());
        if (!fragments.isEmpty())
            flags.append({fragments.join(u' '), cursor.next(u"compileCommandFragments")});
    }
    return flags;
}

QList<CodemodelEntry> entriesOf(const QJsonValue &configuration, KeyCursor &cursor)
{
    const QJsonArray directories = configuration[u"directories"].toArray();
    const QJsonArray projects = configuration[u"projects"].toArray();
    const auto entriesIn = [&](QStringView list) {
        QList<CodemodelEntry> entries;
        for (const QJsonValue &target : elements(configuration[list])) {
            const QString folder = directories.at(target[u"directoryIndex"].toInt(-1))[u"build"].toString();
            entries.append({target[u"name"].toString(),
                            target[u"id"].toString(),
                            folder == u"." ? QString() : folder,
                            projects.at(target[u"projectIndex"].toInt(-1))[u"name"].toString(),
                            {target[u"jsonFile"].toString(), cursor.next(u"id")}});
        }
        return entries;
    };
    const QList<CodemodelEntry> abstract = entriesIn(u"abstractTargets");
    return entriesIn(u"targets") + abstract;
}

} // namespace

Parsed<ReplyIndex> readReplyIndex(const SourceText &text)
{
    Parsed<ReplyIndex> index;
    const QJsonValue root = parseReply(text, index.issues);
    index.value.cmakeVersion = root[u"cmake"][u"version"][u"string"].toString();
    index.value.generator = root[u"cmake"][u"generator"][u"name"].toString();
    KeyCursor cursor(text);
    for (const QJsonValue &object : elements(root[u"objects"])) {
        const LocatedText file{object[u"jsonFile"].toString(), cursor.next(u"jsonFile")};
        const QString kind = object[u"kind"].toString();
        const int major = object[u"version"][u"major"].toInt();
        if (kind == u"codemodel" && major == 2)
            index.value.codemodelFile = file;
        else if (kind == u"cmakeFiles" && major == 1)
            index.value.cmakeFilesFile = file;
    }
    return index;
}

Parsed<Codemodel> readCodemodel(const SourceText &text, const QString &configuration)
{
    Parsed<Codemodel> model;
    const QJsonValue root = parseReply(text, model.issues);
    GeneratedFacts &facts = model.value.facts;
    facts.sourceFolder = root[u"paths"][u"source"].toString();
    facts.buildFolder = root[u"paths"][u"build"].toString();
    model.value.hasDirectLinks = root[u"version"][u"minor"].toInt() >= firstMinorWithDirectLinks;
    KeyCursor cursor(text);
    for (const QJsonValue &each : elements(root[u"configurations"])) {
        const QString name = each[u"name"].toString();
        const QList<CodemodelEntry> entries = entriesOf(each, cursor);
        if (facts.configurations.isEmpty() || name == configuration) {
            facts.configuration = name;
            facts.project = each[u"projects"][0][u"name"].toString();
            model.value.targets = entries;
        }
        facts.configurations.append(name);
    }
    return model;
}

Parsed<ReplyTarget> readReplyTarget(const SourceText &text, CodePlaces &places)
{
    Parsed<ReplyTarget> parsed;
    const QJsonValue root = parseReply(text, parsed.issues);
    ReplyTarget &target = parsed.value;
    target.kind = root[u"imported"].toBool() ? NodeKind::Imported : targetKind(root[u"type"].toString());
    target.origin = KeyCursor(text).next(u"type");
    KeyCursor cursor(text);
    for (const QJsonValue &artifact : elements(root[u"artifacts"]))
        target.artifacts.append({artifact[u"path"].toString(), cursor.next(u"path")});
    target.compileFlags = compileFlagsOf(text, root);
    const BacktraceGraph backtraces(root[u"backtraceGraph"], places);
    const ReplyLinks links(text, root, backtraces);
    target.declaredAt = backtraces.placeOf(root[u"backtrace"]);
    target.directLinks = links.direct(target.kind);
    target.dependencies = links.dependencies(places);
    target.linkItems = links.commandItems();
    return parsed;
}

Parsed<QList<LocatedText>> readReplyInputs(const SourceText &text)
{
    Parsed<QList<LocatedText>> inputs;
    const QJsonValue root = parseReply(text, inputs.issues);
    const QString sourceFolder = root[u"paths"][u"source"].toString();
    KeyCursor cursor(text);
    for (const QJsonValue &input : elements(root[u"inputs"])) {
        const QString path = input[u"path"].toString();
        inputs.value.append({isAbsolutePath(path) ? path : sourceFolder + u'/' + path, cursor.next(u"path")});
    }
    return inputs;
}

} // namespace buildscope
