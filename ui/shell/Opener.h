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
    /// By the input, a pack of several builds opens in Compare, and lone binaries in Binaries.
    enum class ViewChoice : std::uint8_t { ByInput, Keep };

    Opener(const ViewContext &context, NoticeBar &notices);

    /// Goes to the first of them that can be read. The options of `like` apply to each. One that is open already is
    /// read again in its own tab.
    void openPaths(const QStringList &paths, const LoadRequest &like = {}, ViewChoice choice = ViewChoice::ByInput);
    /// Files or text, dropped or pasted.
    void openMimeData(const QMimeData &data);
    void openExamples();
    void openClipboard();

    void askForFiles();
    void askForFolder();
    void askForLog();
    void askForRuleFiles();

    /// Signature files apply to every build, and are kept in the settings.
    void addRuleFiles(const QStringList &files);
    void removeRuleFile(const QString &file);

private:
    void openAll(const QList<LoadRequest> &requests);
    const OpenBuild *openAlready(const LoadRequest &request) const;
    void arrive();
    void introduce(BuildId id);
    void suggestView(ViewId view);
    void remember(BuildId id);
    void explain(const LoadRequest &request, const LoadResult &result);

    ViewContext m_context;
    NoticeBar &m_notices;
    QList<BuildId> m_awaited;
    ViewChoice m_viewChoice = ViewChoice::ByInput;
};

} // namespace buildscope
