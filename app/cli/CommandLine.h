#pragma once

#include "core/load/Snapshot.h"

#include <QCommandLineParser>

namespace buildscope {

enum ExitStatus : std::uint8_t { ExitFine = 0, ExitNo = 1, ExitUnusable = 2 };

/// Ends the command with ExitUnusable and this message on standard error.
struct CommandError {
    QString message;
};

/// The arguments of one command. A command adds its options, calls parse(), and then reads them.
class CommandLine
{
public:
    /// The operands are written as in the usage line: "PATH FROM TO", "PATH PATH…".
    CommandLine(const QString &command, const QString &operands, const QString &summary, QStringList arguments);

    void addOption(const QCommandLineOption &option);
    /// An option that takes one of a few words, of which the first is the default.
    void addChoice(const QString &name, const QString &description, const QStringList &words);
    void addFormats(const QStringList &formats);
    /// The required -o, whose value is "output", and --no-redact.
    void addSharingOptions(const QString &fileName);

    /// Returns the operands. Prints the help and exits if asked to.
    QStringList parse();

    bool isSet(const QString &name) const { return m_parser.isSet(name); }
    QString value(const QString &name) const { return m_parser.value(name); }
    QStringList values(const QString &name) const { return m_parser.values(name); }
    /// The value of an option that counts something, or the fallback if it is not given.
    int count(const QString &name, int least, int fallback) const;
    QString format() const { return value(u"format"_s); }

    /// Loads one build, with --log, --config and --check-paths. "-" is standard input.
    SnapshotPtr load(const QString &path) const;

private:
    [[noreturn]] void reject(const QString &cause) const;
    void checkOutput(const QStringList &operands) const;

    QString m_command;
    QString m_operands;
    QStringList m_arguments;
    QCommandLineParser m_parser;
    QMap<QString, QStringList> m_choices;
    bool m_needsOutput = false;
};

} // namespace buildscope
