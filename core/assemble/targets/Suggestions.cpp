#include "core/assemble/targets/Suggestions.h"

#include "core/assemble/targets/GraphvizFiles.h"
#include "core/model/ShellWords.h"

#include <QVersionNumber>

namespace buildscope {
namespace {

/// A folder or file of the build, as one word for the shell of the build's machine.
QString wordFor(const QString &buildFolder, const QString &before = {}, const QString &inside = {})
{
    const QString folder = buildFolder.isEmpty() ? u"."_s : buildFolder;
    const QString word = before + (folder.startsWith(u'-') ? u"./"_s : QString()) + folder + inside;
    const bool isWindows = folder.mid(1, 1) == u":";
    return isWindows && !word.contains(u'"') && !word.contains(u'$') && !word.contains(u'`') ? u'"' + word + u'"'
                                                                                             : shellQuoted(word);
}

/// The query stays in the folder, so every later configure renews the reply.
QString replyCommand(const QString &buildFolder)
{
    const QString query = u"/.cmake/api/v1/query"_s;
    return u"cmake -E make_directory %1 && cmake -E touch %2 && cmake %3"_s.arg(
        wordFor(buildFolder, {}, query), wordFor(buildFolder, {}, query + u"/codemodel-v2"_s), wordFor(buildFolder));
}

/// CMake writes two more files for each target beside the graph, so it gets a folder of its own.
QString graphvizCommand(const QString &buildFolder)
{
    const QString file = u"/%1/targets.dot"_s.arg(graphvizFolder);
    return u"cmake %1 %2"_s.arg(wordFor(buildFolder, u"--graphviz="_s, file), wordFor(buildFolder));
}

} // namespace

void addSuggestions(Build &build, bool hasReply)
{
    BuildStructure &structure = build.structure;
    const QVersionNumber version = QVersionNumber::fromString(build.cmakeVersion);
    if (!hasReply && (version.isNull() || version >= QVersionNumber(3, 14)))
        structure.replyCommand = replyCommand(build.buildFolder);
    const bool lacksDirectLinks = structure.closureOnly || structure.graphSource <= GraphSource::Cache;
    if (lacksDirectLinks && structure.graphSource != GraphSource::Graphviz && version < QVersionNumber(4, 2))
        structure.graphvizCommand = graphvizCommand(build.buildFolder);
}

} // namespace buildscope
