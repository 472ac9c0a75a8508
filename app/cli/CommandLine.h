#pragma once

#include "app/common/Arguments.h"

namespace buildscope {

/// Thrown where one build is loaded, and the path stands for several.
struct SeveralBuilds {
    QString path;
    LoadResult result;
};

/// The arguments of one command of buildscope-cli.
class CommandLine : public Arguments
{
public:
    /// The operands are written as in the usage line: "PATH FROM TO", "PATH PATH…", "PATH [NAME]".
    CommandLine(const QString &command, const QString &operands, const QString &summary, QStringList arguments);

    /// The first is the default.
    void addFormats(const QStringList &formats);
    /// The required -o, whose value is "output", with --no-redact, --note and the options for binaries.
    void addSharingOptions(const QString &fileName);

    /// Returns the operands, which are as many as the usage line says.
    QStringList parse();
    /// Rejects an -o that names one of these paths or a log.
    void checkOutput(const QStringList &inputs) const;
    /// Makes parse() give this build of a pack in place of the pack itself.
    void choose(const QString &pack, const QString &build) { m_chosen = {pack, build}; }
    /// Whether this path is the one PATH of a command whose output can be repeated for several builds.
    bool canRepeatFor(const QString &path) const;

    /// The value of an option that counts something, or the fallback if it is not given.
    int count(const QString &name, int least, int fallback) const;
    QString format() const { return value(u"format"_s); }

    /// Throws CommandError or SeveralBuilds if there is no snapshot. --binaries adds to the parts.
    SnapshotPtr load(const QString &path, LoadParts parts = defaultParts) const;
    static SnapshotPtr load(const LoadRequest &request);
    /// A pack of several stands for them all. Tries every path, so that one run names all that cannot be read.
    QList<SnapshotPtr> loadAll(const QStringList &paths, LoadParts parts = defaultParts) const;

private:
    LoadRequest requestFor(const QString &path, LoadParts parts) const;
    [[noreturn]] void rejectOperands() const;

    QString m_operands;
    QStringList m_arguments;
    QString m_firstOperand;
    std::pair<QString, QString> m_chosen;
    bool m_hasFormats = false;
    bool m_needsOutput = false;
};

} // namespace buildscope
