#pragma once

#include "core/input/FileSet.h"
#include "core/input/KindDetection.h"
#include "core/input/Progress.h"
#include "core/input/Source.h"

#include <QHash>

namespace buildscope {

/// The files of one build, as readers get them. Each is read once, gets its FileId, and is kept as evidence. Texts
/// are handed out unwrapped. A file that cannot be read becomes a read issue.
class Sources
{
public:
    Sources(const FileSet &files, const Progress &progress, TroubleTest showsTrouble = {});

    const FileSet &files() const { return m_files; }
    const Progress &progress() const { return m_progress; }

    /// Reads a file whose place in a build tree tells its kind. Nothing if it is not there.
    std::optional<SourceText> open(const QString &path, SourceKind kind);
    /// Takes in a file whose kind is told by its content. Throws InputError if it is of no known kind.
    void add(const QString &name, QByteArray bytes, std::optional<qint64> modified = {});
    /// Takes in a file that the user calls a log. It is one, unless CMake or Ninja wrote it as a record of its own.
    void addLog(const QString &name, QByteArray bytes, std::optional<qint64> modified = {});
    /// Keeps a text that Buildscope wrote about this machine. A pack carries it, and open() then finds it there.
    SourceText keepWritten(const QString &name, const QString &text, SourceKind kind);
    /// The texts taken in so far of one kind. Lone files, and those at a folder's top level, are in before any reader
    /// runs.
    QList<SourceText> ofKind(SourceKind kind) const;

    void report(const QList<ReadIssue> &issues) { m_issues += issues; }
    const QList<ReadIssue> &issues() const { return m_issues; }
    const QList<Source> &all() const { return m_sources; }

private:
    FileId nextId() const { return static_cast<FileId>(m_sources.size()); }
    void takeIn(const QString &name, QByteArray bytes, std::optional<qint64> modified, bool isLog);
    void keep(const Source &source, const SourceText &unwrapped);

    const FileSet &m_files;
    const Progress &m_progress;
    TroubleTest m_showsTrouble;
    QList<Source> m_sources;
    QList<SourceText> m_unwrapped;
    QList<SourceText> m_quotedCaches; ///< The caches that were pasted with a log. They share its FileId.
    QHash<QString, FileId> m_idByName;
    QList<ReadIssue> m_issues;
};

} // namespace buildscope
