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

std::optional<SourceText> latestIndex(Sources &sources)
{
    const QString name = latestName(sources.files(), indexPrefix);
    return name.isEmpty() ? std::nullopt
                          : sources.open(childPath(replyFolder(sources.files()), name), SourceKind::FileApi);
}

/// Follows the references of one reply, and notes those that lead nowhere.
class Reply
{
public:
    explicit Reply(Sources &sources)
        : m_sources(sources)
        , m_folder(replyFolder(sources.files()))
    {
    }

    template <class T>
    std::optional<T> accept(const Parsed<T> &parsed)
    {
        m_issues += parsed.issues;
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

    const QList<ReadIssue> &issues() const { return m_issues; }

private:
    std::nullopt_t refuse(const QString &message, const LocatedText &reference)
    {
        constexpr int mostIssues = 20;
        if (++m_refusals <= mostIssues)
            m_issues.append({message.arg(elided(reference.text, 120)), reference.origin});
        return std::nullopt;
    }

    Sources &m_sources;
    QString m_folder;
    QList<ReadIssue> m_issues;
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
    const auto indexText = latestIndex(sources);
    if (!indexText)
        return loneFileRecord(sources, configuration);

    Reply reply(sources);
    TreeRecord record{GraphSource::FileApi, indexText->origin(0)};
    const ReplyIndex index = reply.accept(readReplyIndex(*indexText)).value_or(ReplyIndex());
    if (const auto text = reply.follow(index.codemodelFile))
        addCodemodel(record, reply.accept(readCodemodel(*text, configuration)).value_or(Codemodel()), &reply);
    record.isWhole = reply.issues().isEmpty() && !index.codemodelFile.text.isEmpty();
    if (const auto text = reply.follow(index.cmakeFilesFile))
        record.facts.inputs = reply.accept(readReplyInputs(*text)).value_or(QList<LocatedText>());
    record.facts.cmakeVersion = index.cmakeVersion;
    record.facts.generator = index.generator;
    sources.report(reply.issues());
    return record;
}

QList<ReplyTargetFile> replyTargetFiles(Sources &sources, const QString &configuration)
{
    Reply reply(sources);
    const auto index = latestIndex(sources);
    const auto codemodel = index ? reply.follow(readReplyIndex(*index).value.codemodelFile) : std::nullopt;
    if (!codemodel)
        return {};
    const Codemodel model = readCodemodel(*codemodel, configuration).value;
    QList<ReplyTargetFile> files;
    for (const CodemodelEntry &entry : model.targets) {
        if (const auto text = reply.follow(entry.targetFile))
            files.append({entry.name, entry.id, entry.folder, *text});
    }
    return files;
}

bool hasLaterReplyError(Sources &sources)
{
    const QString error = latestName(sources.files(), errorPrefix);
    // Opened, so that a pack holds it.
    return error.mid(errorPrefix.size()) > latestName(sources.files(), indexPrefix).mid(indexPrefix.size())
           && sources.open(childPath(replyFolder(sources.files()), error), SourceKind::FileApi);
}

} // namespace buildscope
