#pragma once

#include "app/common/Arguments.h"

namespace buildscope {

/// The arguments of one command of buildscope-cli.
class CommandLine : public Arguments
{
public:
    /// The operands are written as in the usage line: "PATH FROM TO", "PATH PATH…".
    CommandLine(const QString &command, const QString &operands, const QString &summary, QStringList arguments);

    /// The first is the default.
    void addFormats(const QStringList &formats);
    /// The required -o, whose value is "output", and --no-redact.
    void addSharingOptions(const QString &fileName);

    /// Returns the operands, which are as many as the usage line says.
    QStringList parse();

    /// The value of an option that counts something, or the fallback if it is not given.
    int count(const QString &name, int least, int fallback) const;
    QString format() const { return value(u"format"_s); }

    /// Throws CommandError if there is no snapshot.
    SnapshotPtr load(const QString &path, LoadParts parts = defaultParts) const;
    static SnapshotPtr load(const LoadRequest &request);

private:
    void checkOutput(const QStringList &operands) const;

    QString m_operands;
    QStringList m_arguments;
    bool m_needsOutput = false;
};

} // namespace buildscope
