#pragma once

#include "core/load/flags/ProjectCode.h"
#include "ui/common/Html.h"
#include "ui/common/LatestJob.h"

#include <QWidget>

namespace buildscope {

class RichText;
class SourceViewer;

/// Lines of the project's CMake code: a heading with a link for each, and the file around the chosen one.
class CodePane : public QWidget
{
    Q_OBJECT

public:
    explicit CodePane(QWidget *parent = nullptr);

    /// A command and then its callers.
    void showStack(const SnapshotPtr &snapshot, const QList<StackFrame> &stack);
    /// Searches the project's CMake code.
    void showMentions(const SnapshotPtr &snapshot, const QString &word);

    bool isBusy() const { return m_search.isRunning() || m_reading.isRunning(); }

private:
    void showFrame(qsizetype index);
    Html heading(qsizetype current) const;

    SnapshotPtr m_snapshot;
    QList<StackFrame> m_frames;
    QString m_word; ///< What was searched for; empty for a call stack.
    SourceText m_shown;
    RichText *m_heading;
    SourceViewer *m_viewer;
    LatestJob<QList<StackFrame>> m_search;
    LatestJob<LocalSource> m_reading;
};

} // namespace buildscope
