#include "core/assemble/targets/FileApiFiles.h"

#include "core/assemble/targets/FileApiGraph.h"
#include "core/model/ForeignPath.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope {
namespace {

constexpr QStringView indexPrefix = u"index-";
constexpr QStringView errorPrefix = u"error-";

/// The reply folder of a build tree, or the top if that folder itself was opened.
QString replyFolder(const FileSet &files)
{
    const QString inTree = u".cmake/api/v1/reply"_s;
    return files.files(inTree).isEmpty() ? QString() : inTree;
}

/// Names carry the time, so the greatest is the latest.
QString latestName(const FileSet &files, QStringView prefix)
{
    QString latest;
    for (const QString &name : files.files(replyFolder(files))) {
        if (name.startsWith(prefix) && name.endsWith(u".json"))
            latest = std::max(latest, name);
    }
    return latest;
}

/// Follows the references of one reply, and notes whether all of them led somewhere.
class Reply
{
public:
    Reply(Sources &sources, QString folder)
        : m_sources(sources)
        , m_folder(std::move(folder))
    {
    }

    template <class T>
    std::optional<T> accept(const Parsed<T> &parsed)
    {
        m_sources.report(parsed.issues);
        m_isWhole &= parsed.issues.isEmpty();
        return parsed.issues.isEmpty() ? std::optional(parsed.value) : std::nullopt;
    }

    std::optional<SourceText> follow(const LocatedText &reference)
    {
        if (reference.text.isEmpty())
            return std::nullopt;
        if (isAbsolutePath(reference.text) || QString(reference.text).replace(u'\\', u'/').split(u'/').contains(u".."))
            return refuse(tr("The reference to %1 leads out of the reply folder, so it was not followed."), reference);
        if (auto text = m_sources.open(childPath(m_folder, reference.text), SourceKind::FileApi))
            return text;
        return refuse(tr("The File API reply refers to %1, which is not there."), reference);
    }

    bool isWhole() const { return m_isWhole; }

private:
    std::nullopt_t refuse(const QString &message, const LocatedText &reference)
    {
        constexpr int mostIssues = 20;
        if (++m_refusals <= mostIssues)
            m_sources.report({{message.arg(elided(reference.text, 120)), reference.origin}});
        m_isWhole = false;
        return std::nullopt;
    }

    Sources &m_sources;
    QString m_folder;
    bool m_isWhole = true;
    int m_refusals = 0;
};

void addCodemodel(TreeRecord &record, const Codemodel &model, Reply *reply)
{
    record.facts = model.facts;
    record.hasDirectLinks = model.hasDirectLinks;
    QList<RepliedTarget> targets;
    CodePlaces places;
    for (const CodemodelEntry &entry : model.targets) {
        const auto text = reply ? reply->follow(entry.targetFile) : std::nullopt;
        const auto detail = text ? reply->accept(readReplyTarget(*text, places)) : std::nullopt;
        if (detail)
            record.facts.compileFlags += detail->compileFlags;
        if (!isBuiltInTarget(entry.name) || (detail && detail->kind != NodeKind::Utility))
            targets.append({entry, detail});
    }
    record.graph =
        model.hasDirectLinks ? directReplyGraph(targets) : closureReplyGraph(targets, model.facts.buildFolder);
    record.graph.places() = std::move(places);
}

TreeRecord loneFileRecord(Sources &sources, const QString &configuration)
{
    const QList<SourceText> given = sources.ofKind(SourceKind::FileApi);
    if (given.isEmpty())
        return {};
    TreeRecord record{GraphSource::FileApi, given.first().origin(0), false};
    addCodemodel(record, readCodemodel(given.first(), configuration).value, nullptr);
    sources.report(
        {{tr("This is one file of a File API reply. Open the build folder to read all of it."), record.origin}});
    return record;
}

} // namespace

TreeRecord fileApiRecord(Sources &sources, const QString &configuration)
{
    const QString folder = replyFolder(sources.files());
    const QString name = latestName(sources.files(), indexPrefix);
    const auto indexText = name.isEmpty() ? std::nullopt : sources.open(childPath(folder, name), SourceKind::FileApi);
    if (!indexText)
        return loneFileRecord(sources, configuration);

    Reply reply(sources, folder);
    TreeRecord record{GraphSource::FileApi, indexText->origin(0)};
    const ReplyIndex index = reply.accept(readReplyIndex(*indexText)).value_or(ReplyIndex());
    if (const auto text = reply.follow(index.codemodelFile))
        addCodemodel(record, reply.accept(readCodemodel(*text, configuration)).value_or(Codemodel()), &reply);
    record.isWhole = reply.isWhole() && !index.codemodelFile.text.isEmpty();
    if (const auto text = reply.follow(index.cmakeFilesFile))
        record.facts.inputs = reply.accept(readReplyInputs(*text)).value_or(QList<LocatedText>());
    record.facts.cmakeVersion = index.cmakeVersion;
    record.facts.generator = index.generator;
    return record;
}

bool hasLaterReplyError(Sources &sources)
{
    const QString error = latestName(sources.files(), errorPrefix);
    // Opened, so that a pack holds it.
    return error.mid(errorPrefix.size()) > latestName(sources.files(), indexPrefix).mid(indexPrefix.size())
           && sources.open(childPath(replyFolder(sources.files()), error), SourceKind::FileApi);
}

} // namespace buildscope
