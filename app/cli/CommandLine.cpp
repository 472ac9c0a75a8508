#include "app/cli/CommandLine.h"

#include "core/input/LocalPath.h"
#include "core/model/Pattern.h"
#include "core/model/Wording.h"

#include <algorithm>

namespace buildscope {

CommandLine::CommandLine(const QString &command, const QString &operands, const QString &summary, QStringList arguments)
    : Arguments(command, operands, summary)
    , m_operands(operands)
    , m_arguments(std::move(arguments))
{
}

void CommandLine::addFormats(const QStringList &formats)
{
    m_hasFormats = true;
    addChoice(u"format"_s, tr("What to print."), formats, formats.first());
}

void CommandLine::addSharingOptions(const QString &fileName)
{
    m_needsOutput = true;
    addOption({{u"o"_s, u"output"_s}, tr("The file to write, or - for standard output."), fileName});
    addOption({u"no-redact"_s, tr("Keep user names, host names, credentials and secrets.")});
    addOption({u"note"_s, tr("Words of your own, to stand at the top."), u"TEXT"_s});
    addBinariesOptions();
}

QStringList CommandLine::parse()
{
    QStringList operands = Arguments::parse(m_arguments);
    const QStringList words = m_operands.split(u' ');
    // A pack of several can stand for both operands of "PATH PATH…".
    const qsizetype least = std::ranges::count_if(
        words, [&](const QString &word) { return !word.startsWith(u'[') && word != words.first() + u'…'; });
    if (operands.size() < least || (operands.size() > words.size() && !m_operands.contains(u'…')))
        rejectOperands();
    if (m_needsOutput && value(u"output"_s).isEmpty())
        reject(tr("%1 needs -o and the file to write.").arg(command()));
    if (m_needsOutput)
        checkOutput(operands);
    m_firstOperand = operands.value(0);
    if (!m_chosen.second.isEmpty() && m_firstOperand == m_chosen.first)
        operands.first() = m_chosen.second;
    return operands;
}

void CommandLine::checkOutput(const QStringList &inputs) const
{
    for (const QString &input : inputs + values(u"log"_s)) {
        if (isSameFile(value(u"output"_s), input))
            reject(tr("-o names the input %1, which would be lost.").arg(input));
    }
}

bool CommandLine::canRepeatFor(const QString &path) const
{
    return path == m_firstOperand && (!m_hasFormats || isOneOf(format(), {u"text", u"markdown", u"shell"}));
}

int CommandLine::count(const QString &name, int least, int fallback) const
{
    if (!isSet(name))
        return fallback;
    bool isNumber = false;
    const int count = value(name).toInt(&isNumber);
    if (!isNumber || count < least) {
        throw CommandError{
            tr("--%1 takes a number from %2 up, not \"%3\".").arg(name, QString::number(least), value(name))};
    }
    return count;
}

SnapshotPtr CommandLine::load(const QString &path, LoadParts parts) const
{
    return load(requestFor(path, parts));
}

SnapshotPtr CommandLine::load(const LoadRequest &request)
{
    const LoadResult result = loadSnapshot(request);
    if (!result.packedBuilds.isEmpty())
        throw SeveralBuilds{request.path, result};
    if (!result.snapshot)
        throw CommandError{(QStringList(result.error) + result.buildFolders).join(u"\n  ")};
    return result.snapshot;
}

QList<SnapshotPtr> CommandLine::loadAll(const QStringList &paths, LoadParts parts) const
{
    QList<SnapshotPtr> builds;
    QStringList failures;
    for (QStringList pending = paths; !pending.isEmpty();) {
        LoadRequest request = requestFor(pending.takeFirst(), parts);
        request.takesLoneBinaries = true;
        try {
            builds.append(load(request));
        } catch (const SeveralBuilds &several) {
            pending = several.result.packedBuilds + pending;
        } catch (const CommandError &error) {
            failures.append(error.message.contains(request.path) ? error.message
                                                                 : tr("%1: %2").arg(request.path, error.message));
        }
    }
    if (!failures.isEmpty())
        throw CommandError{failures.join(u'\n')};
    if (builds.size() < m_operands.count(u"PATH"))
        rejectOperands();
    return builds;
}

LoadRequest CommandLine::requestFor(const QString &path, LoadParts parts) const
{
    LoadRequest request = loadRequest(path);
    request.parts = parts | (request.parts & LoadPart::Binaries);
    return request;
}

void CommandLine::rejectOperands() const
{
    reject(tr("%1 takes %2.").arg(command(), m_operands));
}

} // namespace buildscope
