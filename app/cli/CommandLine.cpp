#include "app/cli/CommandLine.h"

#include "core/load/LoadSnapshot.h"
#include "core/model/Wording.h"

#include <QFileInfo>

namespace buildscope {

CommandLine::CommandLine(const QString &command, const QString &operands, const QString &summary, QStringList arguments)
    : m_command(command)
    , m_operands(operands)
    , m_arguments(std::move(arguments))
{
    m_parser.setApplicationDescription(summary);
    m_parser.addPositionalArgument(u"PATH"_s,
                                   tr("A build folder, one of its files or an archive; - reads standard input. "
                                      "Append #N to a log to take only its Nth configure."),
                                   command + u' ' + operands);
    m_parser.addOption({{u"h"_s, u"help"_s}, tr("Show this help.")});
}

void CommandLine::addOption(const QCommandLineOption &option)
{
    m_parser.addOption(option);
}

void CommandLine::addChoice(const QString &name, const QString &description, const QStringList &words)
{
    m_choices.insert(name, words);
    addOption({name, tr("%1 Default: %2.").arg(description, words.first()), words.join(u'|'), words.first()});
}

void CommandLine::addFormats(const QStringList &formats)
{
    addChoice(u"format"_s, tr("What to print."), formats);
}

void CommandLine::addSharingOptions(const QString &fileName)
{
    m_needsOutput = true;
    addOption({{u"o"_s, u"output"_s}, tr("The file to write, or - for standard output."), fileName});
    addOption({u"no-redact"_s, tr("Keep user names, host names, credentials and secrets.")});
}

QStringList CommandLine::parse()
{
    addOption({u"log"_s, tr("Add a log to the build. May be repeated."), u"FILE"_s});
    addOption({u"config"_s, tr("The configuration of a multi-config build."), u"NAME"_s});
    addOption({u"check-paths"_s, tr("Check the build's paths against this machine, wherever it was made.")});
    if (!m_parser.parse(m_arguments))
        reject(m_parser.errorText());
    if (isSet(u"help"_s))
        m_parser.showHelp(ExitFine);

    for (auto choice = m_choices.cbegin(); choice != m_choices.cend(); ++choice) {
        if (!choice->contains(value(choice.key())))
            reject(tr("--%1 takes %2, not \"%3\".").arg(choice.key(), choice->join(u'|'), value(choice.key())));
    }
    const QStringList operands = m_parser.positionalArguments();
    const qsizetype least = m_operands.count(u' ') + 1;
    if (operands.size() < least || (operands.size() > least && !m_operands.endsWith(u'…')))
        reject(tr("%1 takes %2.").arg(m_command, m_operands));
    if (m_needsOutput)
        checkOutput(operands);
    return operands;
}

void CommandLine::checkOutput(const QStringList &operands) const
{
    const QFileInfo output(value(u"output"_s));
    if (output.filePath().isEmpty())
        reject(tr("%1 needs -o and the file to write.").arg(m_command));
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

SnapshotPtr CommandLine::load(const QString &path) const
{
    const LoadRequest request{.path = path,
                              .logs = values(u"log"_s),
                              .configuration = value(u"config"_s),
                              .checkPaths = isSet(u"check-paths"_s)};
    const LoadResult result = loadSnapshot(request);
    if (!result.snapshot)
        throw CommandError{(QStringList(result.error) + result.buildFolders).join(u"\n  ")};
    return result.snapshot;
}

void CommandLine::reject(const QString &cause) const
{
    throw CommandError{tr("%1\nSee: buildscope-cli %2 --help").arg(cause, m_command)};
}

} // namespace buildscope
