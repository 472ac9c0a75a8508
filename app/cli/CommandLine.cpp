#include "app/cli/CommandLine.h"

#include "core/model/Wording.h"

#include <QFileInfo>

namespace buildscope {

CommandLine::CommandLine(const QString &command, const QString &operands, const QString &summary, QStringList arguments)
    : Arguments(command, operands, summary)
    , m_operands(operands)
    , m_arguments(std::move(arguments))
{
}

void CommandLine::addFormats(const QStringList &formats)
{
    addChoice(u"format"_s, tr("What to print."), formats, formats.first());
}

void CommandLine::addSharingOptions(const QString &fileName)
{
    m_needsOutput = true;
    addOption({{u"o"_s, u"output"_s}, tr("The file to write, or - for standard output."), fileName});
    addOption({u"no-redact"_s, tr("Keep user names, host names, credentials and secrets.")});
}

QStringList CommandLine::parse()
{
    const QStringList operands = Arguments::parse(m_arguments);
    const qsizetype least = m_operands.count(u' ') + 1;
    if (operands.size() < least || (operands.size() > least && !m_operands.endsWith(u'…')))
        reject(tr("%1 takes %2.").arg(command(), m_operands));
    if (m_needsOutput)
        checkOutput(operands);
    return operands;
}

void CommandLine::checkOutput(const QStringList &operands) const
{
    const QFileInfo output(value(u"output"_s));
    if (output.filePath().isEmpty())
        reject(tr("%1 needs -o and the file to write.").arg(command()));
    for (const QString &input : operands + values(u"log"_s)) {
        if (output.isFile() && output == QFileInfo(input))
            reject(tr("-o names the input %1, which would be lost.").arg(input));
    }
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
    LoadRequest request = loadRequest(path);
    request.parts = parts;
    return load(request);
}

SnapshotPtr CommandLine::load(const LoadRequest &request)
{
    const LoadResult result = loadSnapshot(request);
    if (!result.snapshot)
        throw CommandError{(QStringList(result.error) + result.buildFolders).join(u"\n  ")};
    return result.snapshot;
}

} // namespace buildscope
