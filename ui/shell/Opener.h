#pragma once

#include "ui/shell/View.h"

class QMimeData;

namespace buildscope {

class NoticeBar;

/// The ways of opening a build, and what follows from each: going to it, the recent list, saying why it failed.
class Opener : public QObject
{
    Q_OBJECT

public:
    Opener(const ViewContext &context, NoticeBar &notices);

    /// Goes to the first of them that can be read. The options of `like` apply to each.
    void openPaths(const QStringList &paths, const LoadRequest &like = {});
    /// Files or text, dropped or pasted.
    void openMimeData(const QMimeData &data);
    void openExamples();
    void openClipboard();

    void askForFiles();
    void askForFolder();
    void askForLog();

private:
    void openAll(const QList<LoadRequest> &requests);
    void arrive();
    void remember(BuildId id);
    void explain(const LoadRequest &request, const LoadResult &result);

    ViewContext m_context;
    NoticeBar &m_notices;
    QList<BuildId> m_awaited;
};

} // namespace buildscope
